import { expect, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { workers } from '../support/workers.mjs';

async function night(plan, special, options, ...flags) {
  const box = await backlog(plan, special, options);
  await box.run('--commit', ...flags);
  box.rewind = async (...args) => {
    const { code, stdout, stderr } = await box.ralph('rewind', 'n', ...args);
    expect([code, stderr]).toEqual([0, '']);
    return stdout;
  };
  /** The status, the proof, the plan's count and each task's status, on one line. */
  box.standing = async () => {
    const { status, proof, plan, tasks } = await box.status('n');
    return `${status} ${proof} ${plan.done}/${plan.total} ${tasks.map((task) => task.status)}`;
  };
  box.dirty = () => box.git('status', '--porcelain');
  box.lastCommit = () => box.git('show', '--format=%s', '--name-status').split(/\n+/);
  return box;
}

const ALL_DONE = 'completed unbroken 3/3 done,done,done';

test('one task is undone alone with a revert commit, which can be taken back, and the loop goes on', async () => {
  const box = await night(checklist('a', 'b', 'c'));
  expect((await box.ralph('diff', 'n', '--task', '2')).stdout.match(/^\+\+\+.*/gm)).toEqual([
    '+++ b/b.txt',
    '+++ b/plan.md',
  ]);
  expect(await box.rewind('--task', '2', '--dry-run')).toMatch(/delete +b.txt.*would be open again: 2/s);
  expect(await box.standing()).toBe(ALL_DONE);

  await box.rewind('--task', '2');
  expect([await box.standing(), box.dirty()]).toEqual(['paused null 2/3 done,open,done', '']);
  expect(box.lastCommit()).toEqual(['Revert "b"', 'D\tb.txt', 'M\tplan.md']);
  expect(box.read('plan.md')).toBe('- [x] a\n- [ ] b\n- [x] c\n');

  await box.rewind('undo-1');
  expect([await box.standing(), box.dirty(), box.exists('b.txt')]).toEqual([ALL_DONE, '', true]);
  await box.rewind('undo-2');
  box.write('mine', 'mine\n');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([await box.standing(), box.dirty(), box.order.join('')]).toEqual([ALL_DONE, '?? mine', 'abcb']);
  expect(box.subjects()).toEqual(['Start', 'a', 'b', 'c', 'Revert "b"', 'Reapply "b"', 'Revert "b"', 'b']);
  expect(box.lastCommit()).toEqual(['b', 'A\tb.txt', 'M\tplan.md']);
});

test('a conflict changes nothing and names the file', async () => {
  const box = await night(checklist('a', 'b', 'c'), { c: (box) => box.write('a.txt', 'changed\n') });
  const { code, stderr } = await box.ralph('rewind', 'n', '--task', 'a');
  expect([code, stderr]).toEqual([2, expect.stringContaining('same lines in: a.txt')]);
  expect([await box.standing(), box.dirty(), box.subjects().at(-1)]).toEqual([ALL_DONE, '', 'c']);
});

function promises(box) {
  const [, title] = /^Current task .*: (\w)$/m.exec(box.told().at(-1));
  box.order.splice(-1, 1, title);
  box.write(`${title}.txt`, title);
  return COMPLETE;
}
const NO_BOXES = ['a', 'b', 'c'].map((title, index) => `## Task ${index + 1}: ${title}\nDo it.\n`).join('\n');

test.each([
  ['a tracked plan', checklist('a', 'b', 'c')],
  ['an ignored plan', checklist('a', 'b', 'c'), {}, { files: { '.gitignore': 'plan.md\n' } }],
  ['a plan with no boxes', NO_BOXES, { Task: promises }],
])(
  'with %s, a rewind to an iteration tells the truth, in any order',
  async (_, plan, special, options) => {
    const box = await night(plan, special, options);
    await box.rewind('1');
    expect([await box.standing(), box.dirty()]).toEqual(['paused null 1/3 done,open,open', '']);
    expect(box.read('plan.md')).toBe(plan.replace('[ ]', '[x]'));
    await box.rewind('2');
    expect([await box.standing(), box.dirty()]).toEqual(['paused null 2/3 done,done,open', '']);
    await box.rewind('--task', '1');
    expect((await box.ralph('resume', 'n')).code).toBe(0);
    expect([await box.standing(), box.dirty(), box.order.join('')]).toEqual([ALL_DONE, '', 'abcac']);
    await box.rewind('0');
    expect([await box.standing(), box.git('diff', 'HEAD', ':/Start')]).toEqual(['paused null 0/3 open,open,open', '']);
    await box.rewind('3');
    expect([await box.standing(), box.dirty()]).toEqual([ALL_DONE, '']);
  },
  120_000,
);

test("unfinished work and the person's edits stay apart through a rewind", async () => {
  const asks = (box, attempt) => attempt === 1 && blocked('Which key?')(box);
  const box = await night(checklist('a', 'b'), { b: asks });
  box.write('mine', 'mine\n');
  await box.rewind('--task', '1');
  expect(await box.standing()).toBe('paused null 0/2 open,parked');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect(box.git('show', '--format=%s', '--name-only', 'HEAD^')).toBe('b\n\nb.txt\nhalf.txt\nplan.md');
  expect([box.lastCommit(), box.dirty()]).toEqual([['a', 'A\ta.txt', 'M\tplan.md'], '?? mine']);
});

test('a rewind into the middle of a task goes on with it, and commits all of its work', async () => {
  const slow = (box, attempt) => attempt === 1 && box.edits({ 'half.txt': 'half\n' }, 'Half.')();
  const box = await night(checklist('a', 'b', 'c'), { b: slow });
  await box.rewind('2');
  expect([await box.standing(), box.dirty()]).toEqual(['paused null 1/3 done,open,open', '?? half.txt']);
  await box.ralph('resume', 'n');
  expect(box.git('show', '--format=%s', '--name-only', 'HEAD^')).toBe('b\n\nb.txt\nhalf.txt\nplan.md');
});

test('a completed loop with no plan loses its proof, and its next commit holds what the rewind changed', async () => {
  const box = await project({ fakeHost: true });
  box.model.script = [box.edits({ first: '' }, COMPLETE), box.edits({ second: '' }, COMPLETE)];
  await box.ralph('run', 'Build it', '--name', 'n', '--commit', '--verify', 'exit 0');
  await box.ralph('rewind', 'n', '0');
  expect(await box.status('n')).toMatchObject({ status: 'paused', proof: null, gates: [] });
  await box.ralph('resume', 'n');
  expect([box.git('ls-files'), box.git('status', '--porcelain')]).toEqual(['second', '']);
});

test('a task of a parallel loop is undone and done again', async () => {
  const box = await workers(checklist('a', 'b'));
  await box.run(2);
  expect((await box.ralph('rewind', 'n', '1')).stderr).toContain("one worker's files");
  expect((await box.ralph('rewind', 'n', '--task', '1')).code).toBe(0);
  expect([await box.tasks(), box.git('ls-files')]).toEqual([{ a: 'open', b: 'done' }, 'b.txt\nplan.md']);
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([box.turns.length, box.subjects().slice(3)]).toEqual([3, ['Revert "a"', 'a']]);
  expect([box.git('status', '--porcelain'), box.leftovers()]).toEqual(['', []]);
});
