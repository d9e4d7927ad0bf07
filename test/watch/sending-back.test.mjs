// A done task is sent back, dropped, or both, and the files, the branch and the plan stay in step.
import { expect, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { workers } from '../support/workers.mjs';

function reworks(box, attempt) {
  if (attempt === 1) return undefined;
  box.write('a.txt', 'A\n');
  box.tick('a');
  return 'Capitals.';
}

async function sentBack(a) {
  const box = await backlog(checklist('a', 'b'), { a });
  await box.run('--commit');
  await box.ralph('steer', 'n', '--task', '1', 'Use capitals');
  box.resumed = await box.ralph('resume', 'n');
  return box;
}

const committed = (box) => box.git('ls-tree', '--name-only', 'HEAD').split('\n');

test('a done task that is sent back gets the feedback and its change, and a drop takes out both commits', async () => {
  const box = await backlog(checklist('a', 'b'), { a: reworks });
  await box.run('--commit', '--max-iterations', '2');
  await box.ralph('steer', 'n', '--task', '1', 'Use capitals');
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 0 });
  expect(box.told()[2]).toMatch(/about this task: Use capitals.*\+\+\+ b\/a\.txt\n@@.*\n\+a\n/s);
  expect([box.subjects(), box.read('a.txt')]).toEqual([['Start', 'a', 'b', 'a'], 'A\n']);
  expect((await box.ralph('diff', 'n', '--task', '1')).stdout).toMatch(/^\+a$.*^-a\n\+A$/ms);

  const { stdout } = await box.ralph('skip', 'n', '1');
  expect([box.exists('a.txt'), box.git('status', '--porcelain'), await box.tasks()]).toEqual([
    false,
    '',
    { a: 'skipped', b: 'done' },
  ]);
  await box.ralph(.../ralph (rewind \S+ \S+)/.exec(stdout)[1].split(' '));
  expect([box.read('a.txt'), await box.tasks(), (await box.status('n')).status]).toEqual([
    'A\n',
    { a: 'done', b: 'done' },
    'completed',
  ]);
});

test('a worker takes a task that is sent back', async () => {
  const box = await workers(checklist('a', 'b'), {
    a({ attempt, write, tick }) {
      if (attempt === 1) return undefined;
      write('a.txt', 'A\n');
      tick('a');
      return 'Capitals.';
    },
  });
  await box.run(2);
  await box.ralph('steer', 'n', '--task', '1', 'Use capitals');
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 0 });
  expect([box.turnsOf('a')[1].note, box.read('a.txt')]).toEqual([expect.stringContaining('Use capitals'), 'A\n']);
});

test('the old tick does not claim the new work, and taking it out is no edit of the person', async () => {
  const box = await sentBack((box, attempt) =>
    attempt === 2 ? box.edits({ 'a.txt': 'half\n' }, 'I have not finished.')() : reworks(box, attempt),
  );
  expect([box.order, box.git('show', 'HEAD:a.txt')]).toEqual([['a', 'b', 'a', 'a'], 'A']);
  expect([box.git('status', '--porcelain'), box.resumed.stdout]).toEqual([
    '',
    expect.not.stringContaining("Not the agent's work"),
  ]);
});

test('a rewind to before the task was sent back takes out only the new work', async () => {
  const box = await sentBack(reworks);
  await box.ralph('rewind', 'n', '2');
  expect([box.git('show', 'HEAD:a.txt'), box.git('status', '--porcelain')]).toEqual(['a', '']);
  expect(await box.tasks()).toEqual({ a: 'done', b: 'done' });

  await box.ralph('skip', 'n', '1');
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([['b.txt', 'plan.md'], '']);
});

test('a task that is sent back and then blocks can be given up, and that can be taken back', async () => {
  const box = await sentBack((box, attempt) => attempt > 1 && blocked('Which ones?')(box));
  expect(await box.ralph('skip', 'n', '1')).toMatchObject({ code: 0 });
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([['b.txt', 'plan.md'], '']);

  await box.ralph('rewind', 'n', 'undo-1');
  expect([committed(box), box.read('half.txt')]).toEqual([['a.txt', 'b.txt', 'plan.md'], 'half\n']);
});

test('a rewind to the start also reverts the first commit of a task that is open again', async () => {
  const box = await sentBack((box, attempt) => attempt > 1 && blocked('Which ones?')(box));
  await box.ralph('rewind', 'n', '0');
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([['plan.md'], '']);
});

test('a drop skips the task whose work it takes out, though the plan has been renumbered', async () => {
  const box = await backlog(checklist('a', 'b'));
  await box.run('--commit');
  box.write('plan.md', checklist('zero') + box.read('plan.md'));
  await box.ralph('skip', 'n', '1');
  expect([box.exists('a.txt'), await box.tasks()]).toEqual([false, { zero: 'open', a: 'skipped', b: 'done' }]);
});

test('a drop names a task that was done in the same iteration, even one that has been sent back', async () => {
  const box = await backlog(checklist('a', 'b'), { a: (box) => void box.tick('b') });
  await box.run('--commit');
  await box.ralph('steer', 'n', '--task', '1', 'Use capitals');
  expect((await box.ralph('skip', 'n', '2')).stdout).toContain('and so are open again: 1');
});

test.each([
  ['lacks the work is refused', 'HEAD~2', 2, 'done'],
  ['has the work is made there', 'HEAD', 0, 'skipped'],
])('a drop on another branch that %s', async (_, start, code, status) => {
  const box = await backlog(checklist('a', 'b'));
  await box.run('--commit');
  box.git('switch', '--create', 'other', start);
  expect(await box.ralph('skip', 'n', '1')).toMatchObject({ code });
  expect([(await box.tasks()).a, box.exists('a.txt')]).toEqual([status, false]);
});
