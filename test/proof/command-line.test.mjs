import { expect, test } from 'vitest';
import { shellReader } from '../../dist/base/command-line.js';

const { chainOf, commandsOf } = await shellReader();

test.each([
  ['lint && test', ['lint', 'test']],
  ['node -e "a && b" && ! grep -q x y', ['node -e "a && b"', '! grep -q x y']],
  ['a > log && (b && c) && d | e', ['a > log', '(b && c)', 'd | e']],
  ['a && b || c', ['a && b || c']],
  ['a && b; c', ['a && b; c']],
  ['a && "b', ['a && "b']],
])('the chain of %s', (line, links) => expect(chainOf(line).map(({ text }) => text)).toEqual(links));

test.each([
  ['CI=1 sh "my tests.sh" | tee log', ['sh', 'tee']],
  ['for f in a b; do node $f; done', ['node']],
  ['if test -e a; then ./a; else echo "b; c"; fi', ['test', './a', 'echo']],
])('the programs of %s', (line, programs) => expect(commandsOf(line).map(({ words }) => words[0])).toEqual(programs));
