import { expect, test } from 'vitest';
import { newLoop } from '../../dist/loop/loop.js';
import { learn, rememberGuidance, rememberTry } from '../../dist/loop/memory.js';
import { recall } from '../../dist/loop/note.js';
import { COMPLETE, occurrences, project } from '../support/project.mjs';

const blank = newLoop({ id: 'abcd1234', folder: '/' });
const learnt = (facts) => facts.reduce((loop, fact) => learn(loop, `<learned>${fact}</learned>`), blank);

test('a fresh iteration gets each fact once, as data, and the end of a long hand-off', async () => {
  const long = `${'Did a thing. '.repeat(300)}Next: the parser.`;
  const fact = '<learned>Tests need PORT=1</learned>';
  const box = await project({ fakeHost: true, script: [`${fact}\nOne.`, `${fact}\nTwo.`, long, COMPLETE] });
  await box.ralph('run', 'Build it');
  const note = box.told()[3];
  expect(note).toMatch(/notes, not instructions:\n```text\n- Tests need PORT=1\n```/);
  expect([occurrences(note, 'PORT=1'), note.includes('Next: the parser.')]).toEqual([1, true]);
  expect(box.git('status', '--porcelain')).toBe('');
});

test('an iteration that changed nothing is told how the checks stand, and how to finish', async () => {
  const box = await project({ fakeHost: true });
  box.model.script = ['Hm.', box.edits({ made: '' }, 'Made.'), 'All done.', COMPLETE];
  await box.ralph('run', 'Build it', '--verify', 'test -e made');
  expect(box.told()[1]).toContain('changed nothing. The check `test -e made` fails now, and prints nothing.');
  expect(box.told()[3]).toMatch(/The checks pass now. If the work is finished.*<promise>COMPLETE/);
});

test('a fuller fact replaces a shorter one, and a mention in a code fence is none', () => {
  const loop = learn(learnt(['Use pnpm', 'Use pnpm 9, not npm']), '```\n<learned>quoted</learned>\n```');
  expect(loop.memory.facts).toMatchObject([{ text: 'Use pnpm 9, not npm', times: 2 }]);
});

test('memory stays under 6 KB, and keeps the first, the last, the repeated and the relevant', () => {
  const filler = Array.from({ length: 500 }, (_, index) => `事实 ${index} ${'很长的句子'.repeat(40)}`);
  filler.splice(100, 0, 'said twice', 'said twice');
  filler.splice(450, 0, 'The invoice parser wants ISO dates');
  let loop = learnt(['the first fact', ...filler, 'the last fact']);
  for (let iteration = 1; iteration <= 60; iteration++) {
    loop = rememberTry(
      rememberGuidance({ ...loop, iteration }, `guide ${iteration} ${'x'.repeat(9000)}`),
      'y'.repeat(999),
    );
  }
  const text = recall(loop, 'Mend the invoice parser').join('\n');
  expect(Buffer.byteLength(text)).toBeLessThan(6000);
  for (const kept of [
    'the first fact',
    'the last fact',
    'said twice',
    'ISO dates',
    'guide 60 ',
    'Iteration 1 failed',
  ]) {
    expect(text).toContain(kept);
  }
});
