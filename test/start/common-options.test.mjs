import { expect, test } from 'vitest';
import { readArguments } from '../../dist/loop/arguments.js';

const KEYS = ['commit', 'attempts', 'max_iterations'];

test.each([
  ['Teach the importer --commit', 'Teach the importer --commit', {}, ['--commit']],
  ['Add --attempts 3 --max-iterations 5', 'Add --attempts 3', { max_iterations: 5 }, ['--attempts']],
  ['Add the flag --attempts', 'Add the flag --attempts', {}, ['--attempts']],
  ['Add the flag --commits', 'Add the flag --commits', {}, []],
  ['--commit Fix it', 'Fix it', { commit: true }, []],
  ['"Fix it" --commit', 'Fix it', { commit: true }, []],
  ['Fix it --max-iterations 5 --commit', 'Fix it', { max_iterations: 5, commit: true }, []],
])('an option with a common name in %j', (typed, text, given, strays) => {
  expect(readArguments(typed, KEYS)).toEqual({ text, given, strays });
});

test("it counts after a plan's name", () => {
  expect(readArguments('plan.md --commit', KEYS, false)).toMatchObject({ text: 'plan.md', given: { commit: true } });
});
