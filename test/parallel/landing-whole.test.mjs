import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { recordOf } from '../support/record.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { workers } from '../support/workers.mjs';

test("a task's change to a file that the setup made lands with it", async () => {
  const box = await workers(checklist('one'), { one: (agent) => agent.write('lock.txt', 'changed\n') });
  await box.run(2, '--setup', 'echo made > lock.txt && echo made > other.txt');
  expect(box.git('ls-files').split('\n')).toEqual(['lock.txt', 'one.txt', 'plan.md']);
  expect(box.git('show', 'HEAD:lock.txt')).toBe('changed');
});

test('a task does not land without a file that is too large to carry', async () => {
  const one = (agent) =>
    agent.attempt === 1 ? agent.write('large.bin', Buffer.alloc(11 * 2 ** 20)) : agent.remove('large.bin');
  const box = await workers(checklist('one'), { one });
  await box.run(2);
  expect(box.turnsOf('one')[1].note).toMatch(/cannot commit large.bin \(over 10 MB\)/);
  expect(await box.tasks()).toEqual({ one: 'done' });
});

test.skipIf(WINDOWS)('a task that is added during the final checks is done too, and parks nothing', async () => {
  const box = await workers(checklist('one'));
  const plan = `"${box.path('plan.md')}"`;
  await box.run(2, '--verify', `test ! -e one.txt || grep -q two ${plan} || echo "- [ ] two" >> ${plan}`);
  expect([(await box.status()).status, await box.tasks()]).toEqual(['completed', { one: 'done', two: 'done' }]);
  expect(box.turns).toHaveLength(2);
});

test('a task that is unticked and ticked again while all workers are busy is judged again', async () => {
  const remark = (from, to) => box.write('plan.md', box.read('plan.md').replace(from, to));
  const statusOfOne = async () => (await box.tasks()).one;
  const three = async () => {
    await box.untilBegun('two');
    remark('[x] one', '[ ] one');
    await expect.poll(() => recordOf(box).tasks.records.t1.status).toBe('open');
    remark('[ ] one', '[x] one');
    seen.resolve(await statusOfOne());
  };
  const seen = {};
  seen.promise = new Promise((resolve) => Object.assign(seen, { resolve }));
  const box = await workers(checklist('one', 'two', 'three'), { two: async () => void (await seen.promise), three });
  const { stdout } = await box.run(2);
  expect(await seen.promise).toBe('open');
  expect([await statusOfOne(), box.turnsOf('one').length]).toEqual(['done', 1]);
  expect(stdout.match(/claim passed: ticked: one/g)).toHaveLength(2);
});

test('a plan that is empty for a moment, as it is being saved, loses no task', async () => {
  async function one() {
    const plan = box.read('plan.md');
    box.write('plan.md', '');
    await sleep(2500);
    box.write('plan.md', plan);
  }
  const box = await workers(checklist('one'), { one });
  await box.run(2);
  expect([await box.tasks(), box.turns.length, box.git('ls-files')]).toEqual([{ one: 'done' }, 1, 'one.txt\nplan.md']);
});
