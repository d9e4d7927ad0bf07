import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';

const PLAN = checklist('a', 'b', 'c (needs: 2)', 'd (optional)');

test('--task works on those tasks only, even if the plan grows above them', async () => {
  const grows = (box) => void box.write('plan.md', `${checklist('early')}${box.read('plan.md')}`);
  const box = await backlog(checklist('a', 'b', 'c', 'd (optional)'), { b: grows });
  const { code, stdout } = await box.run('--task', '2', '--task', '4', '--commit');
  expect([code, box.order]).toEqual([0, ['b', 'd']]);
  expect(box.told()[0]).toContain('only part of the plan');
  expect(stdout).not.toMatch(/all \d items ticked/);
  expect(Object.values(await box.tasks())).toEqual(['skipped', 'skipped', 'done', 'skipped', 'done']);
});

test.each([
  [['9'], /no task "9".*1 \(a\)/],
  [['3'], /Task 3 needs task 2.*--task 2/],
])('--task %s is refused', async ([id], message) => {
  const box = await backlog(PLAN);
  expect(await box.run('--task', id)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(await box.loops()).toEqual([]);
});

test('a task that is done, or a task with no plan, is refused', async () => {
  const box = await backlog('- [x] a\n- [ ] b\n');
  expect((await box.run('--task', '1')).stderr).toContain('done already');
  expect((await box.ralph('run', 'Fix it', '--task', '1')).stderr).toContain('--plan');
});

test('a resume can make another choice', async () => {
  const box = await backlog(PLAN);
  expect(await box.run('--task', '2', '--task', '3', '--max-iterations', '1')).toMatchObject({ code: 1 });
  expect(await box.ralph('resume', 'n', '--max-iterations', '5', '--task', '1')).toMatchObject({ code: 0 });
  expect(box.order).toEqual(['b', 'a']);
});
