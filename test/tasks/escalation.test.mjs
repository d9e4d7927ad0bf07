// A task that has used up its attempts goes to a stronger agent before it is parked.
import { expect, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { workers } from '../support/workers.mjs';

const FLAGS = ['--attempts', '2', '--escalate', 'claude:opus'];
const isStrong = (argv) => argv.join(' ').includes('opus');

test('the stronger agent gets the stuck task with what failed, and neither a blocked one nor the next', async () => {
  const box = await backlog(checklist('hard', 'asks', 'easy'), {
    hard(box, attempt) {
      if (attempt > 2) return void box.remove('broken');
      box.tick('hard');
      return box.edits({ broken: `${attempt}` }, `Try ${attempt}.`)();
    },
    asks: blocked('Which port?'),
  });
  const { stdout } = await box.run(...FLAGS);
  expect(box.model.requests.map(({ body }) => isStrong(body.argv))).toEqual([false, false, true, false, false]);
  expect(box.told()[2]).toMatch(/Try 1\..*you take it over.*failed with exit code 1/s);
  expect(stdout).toMatch(/goes to claude:opus\. An API key pays.* claude:opus +hard.* claude +easy/s);
});

test('a task that the stronger agent cannot do either is parked', async () => {
  const box = await backlog(checklist('hard', 'easy'), { hard: () => 'No luck.' });
  await box.run(...FLAGS, '--max-iterations', '5');
  expect(box.model.requests.map(({ body }) => isStrong(body.argv))).toEqual([false, false, true, true, false]);
  expect((await box.status()).tasks.map(({ status }) => status)).toEqual(['parked', 'done']);
});

test('among workers, only the stuck task goes to the stronger agent', async () => {
  const box = await workers(checklist('hard', 'easy'), { hard: () => 'No luck.' });
  await box.run(2, ...FLAGS, '--max-iterations', '5');
  expect([box.turnsOf('hard'), box.turnsOf('easy')].map((turns) => turns.map(({ argv }) => isStrong(argv)))).toEqual([
    [false, false, true, true],
    [false],
  ]);
  // With no other task ready, it keeps its turn.
  expect(await box.tasks()).toEqual({ hard: 'open', easy: 'done' });
});
