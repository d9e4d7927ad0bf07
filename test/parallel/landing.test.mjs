import { chmodSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { needs } from '../support/needs.mjs';
import { ended } from '../support/project.mjs';
import { workers } from '../support/workers.mjs';

test('tasks run side by side, each lands as a commit with its marks, and nothing is left behind', async () => {
  const together = async (agent) => {
    await agent.box.untilBegun('a', 'b');
    agent.write(`${agent.title}.txt`, 'done\n');
    agent.tick(agent.title, `\n  Evidence for ${agent.title}.`);
    return `<learned>Fact of ${agent.title}</learned>`;
  };
  const box = await workers(`${checklist('a', 'b')}- [ ] c (needs: 1, 2)\n`, { a: together, b: together });
  const { code, stdout } = await box.run(2);
  expect(code, stdout).toBe(0);

  const status = await box.status();
  expect(status).toMatchObject({ ...ended('completed', 'checklist', 3), proof: 'unbroken', tokens: 360 });
  expect(status.plan).toEqual({ done: 3, total: 3 });
  expect(status.tasks.map(({ commit }) => box.git('log', '-1', '--format=%s', commit)[0])).toEqual(['a', 'b', 'c']);
  expect(status.tasks).toMatchObject(Array(3).fill({ status: 'done', iterations: 1, tokens: 120 }));
  expect(box.read('plan.md')).toBe('- [x] a\n  Evidence for a.\n- [x] b\n  Evidence for b.\n- [x] c (needs: 1, 2)\n');
  expect([box.git('status', '--porcelain'), box.leftovers()]).toEqual(['', []]);
  expect(new Set(box.turns.map(({ folder }) => folder)).size).toBe(2);
  expect(box.turnsOf('c')[0].note).toMatch(/Fact of a.*Fact of b|Fact of b.*Fact of a/s);
});

test('a conflict goes back to its agent with markers, and never lands with them', async () => {
  const special = {
    async a(agent) {
      await agent.box.untilBegun('b');
      agent.write('shared.txt', 'a\n');
    },
    async b(agent) {
      await agent.box.untilLanded('a');
      agent.found = agent.read('shared.txt');
      if (agent.attempt === 1) agent.write('shared.txt', 'b\n');
      if (agent.attempt === 3) agent.write('shared.txt', 'a\nb\n');
    },
  };
  const box = await workers(checklist('a', 'b'), special, { files: { 'shared.txt': 'start\n' } });
  expect((await box.run(2)).code).toBe(0);
  const [, second, third] = box.turnsOf('b');
  expect(second.found).toBe('<<<<<<< what has landed\na\n=======\nb\n>>>>>>> your task\n');
  for (const { note } of [second, third]) expect(note).toMatch(/Resolve the conflict markers.*\n- shared.txt/);
  expect([box.subjects(), box.read('shared.txt')]).toEqual([['Start', 'a', 'b'], 'a\nb\n']);
});

test('tasks that pass alone and fail together: the second is parked, and the branch stays green', async () => {
  const special = {
    a: ({ box }) => box.untilBegun('b'),
    b: ({ box }) => box.untilLanded('a'),
  };
  const box = await workers(checklist('a', 'b', 'c'), special);
  const apart = ['--verify', 'test ! -e a.txt || test ! -e b.txt'];
  await box.run(2, ...apart, '--attempts', '2', '--max-iterations', '5');
  expect(await box.status()).toMatchObject(ended('failed', 'max-iterations', 5));
  expect(await box.tasks()).toEqual({ a: 'done', b: 'parked', c: 'done' });
  expect(box.turnsOf('b')[1].note).toContain('test ! -e a.txt');
  expect([box.subjects(), box.exists('b.txt'), box.leftovers()]).toEqual([['Start', 'a', 'c'], false, []]);
  expect(box.read('plan.md')).toBe('- [x] a\n- [ ] b\n- [x] c\n');
  expect((await box.ralph('diff', 'n', '--task', '2')).stdout).toContain('+b');
});

test("an agent cannot finish another's task by ticking it", async () => {
  const box = await workers('- [ ] a\n- [ ] b (needs: 1)\n', { a: (agent) => agent.tick('b') });
  expect((await box.run(2)).code).toBe(0);
  expect(box.git('show', 'HEAD~:plan.md')).toBe('- [x] a\n- [ ] b (needs: 1)');
  expect(box.read('b.txt')).toBe('b\n');
});

test('checks, hidden checks and hooks run in a worktree, and what a hook changes is checked too', async () => {
  const box = await workers(checklist('a', 'b'), { a: (agent) => agent.remove('broken') });
  const log = (what) => `echo "${what} $PWD" >> "$HOME/ran"`;
  const once = 'test -e a.txt && mkdir "$HOME/once" 2>/dev/null && touch broken && git add broken';
  box.write('.git/hooks/pre-commit', `#!/bin/sh\n${log('hook')}\n${once}\nexit 0\n`);
  chmodSync(box.path('.git/hooks/pre-commit'), 0o755);
  expect((await box.run(2, '--verify', log('check'), '--hidden-check', log('hidden'))).code).toBe(0);

  const ran = box.read('../ran').trim().split('\n');
  expect(new Set(ran.map((line) => line.split(' ')[0]))).toEqual(new Set(['hook', 'check', 'hidden']));
  expect(ran.filter((line) => line.endsWith(` ${box.folder}`))).toEqual([]);
  expect(box.turnsOf('a')).toHaveLength(2);
  expect(box.git('log', '--format=%h', '--', 'broken')).toBe('');
});

test('the person commits and edits meanwhile, and nothing of theirs is overwritten or committed', async () => {
  const special = {
    a(agent) {
      const { box } = agent;
      box.write('theirs.txt', 'committed\n');
      box.git('add', 'theirs.txt');
      box.git('commit', '-qm', 'Theirs');
      box.write('draft.txt', 'untracked\n');
      box.write('long.txt', box.read('long.txt').replace('9', 'nine'));
      box.write('plan.md', `${box.read('plan.md')}\nMore:\n\n- [ ] c\n`);
      agent.write('long.txt', agent.read('long.txt').replace('1', 'one'));
    },
    async b(agent) {
      await agent.box.untilLanded('a');
      if (agent.attempt === 1) agent.box.write('short.txt', 'mine\n');
      agent.write('short.txt', 'b\n');
    },
  };
  const files = { 'long.txt': '1\n2\n3\n4\n5\n6\n7\n8\n9\n', 'short.txt': 'start\n' };
  const box = await workers(`${checklist('a', 'b')}\nNotes.\n`, special, { files });
  expect((await box.run(2)).code).toBe(3);
  expect(await box.status()).toMatchObject({ reason: 'blocked', detail: expect.stringMatching(/edits to short.txt/) });
  expect(await box.tasks()).toEqual({ a: 'done', b: 'parked', c: 'done' });
  expect(box.read('short.txt')).toBe('mine\n');

  box.git('checkout', 'short.txt');
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect(box.subjects()).toEqual(['Start', 'Theirs', 'a', 'c', 'b']);
  expect(box.read('long.txt')).toMatch(/^one.*nine\n$/s);
  expect(box.git('show', 'HEAD:long.txt')).toMatch(/^one.*9$/s);
  expect(box.git('show', 'HEAD:plan.md')).not.toContain('More');
  expect(box.git('status', '--porcelain')).toBe(' M long.txt\n M plan.md\n?? draft.txt');
});

test('a commit by the person while the checks run has them run again, at no iteration', async () => {
  const box = await workers(checklist('a'));
  const commit = `mkdir "$HOME/once" 2>/dev/null && git -C "${box.folder}" commit -qm Theirs --allow-empty; true`;
  expect((await box.run(2, '--verify', commit)).code).toBe(0);
  expect([box.subjects(), box.turns.length]).toEqual([['Start', 'Theirs', 'a'], 1]);
});

test('a plan that git ignores is marked in place, and uncommitted tests are not taken for deleted ones', async () => {
  const files = { '.gitignore': '.ralph/\n', 'kept.txt': 'start\n' };
  const box = await workers(checklist('a', 'b'), {}, { planFile: '.ralph/plan.md', files });
  box.write('test/new.test.js', "test('new', () => { expect(1).toBe(1); });\n");
  box.write('kept.txt', 'edited\n');
  expect((await box.run(2, '--protect', 'kept.txt')).code).toBe(0);
  expect(await box.status()).toMatchObject({ proof: 'unbroken', iteration: 2 });
  expect(box.read('.ralph/plan.md')).toBe('- [x] a\n- [x] b\n');
});

test('a task that has landed can be undone alone, and done again', async () => {
  const box = await workers(checklist('a', 'b'), { b: ({ box }) => box.untilLanded('a') });
  await box.run(2);
  expect((await box.ralph('diff', 'n', '2')).stdout).not.toMatch(/a.txt.*b.txt/s);
  expect((await box.ralph('rewind', 'n', '1')).stderr).toContain('--task ID');
  expect((await box.ralph('rewind', 'n', '--task', '1')).code).toBe(0);
  expect([box.exists('a.txt'), box.read('plan.md')]).toEqual([false, '- [ ] a\n- [x] b\n']);
  expect((await box.ralph('resume', 'n')).code).toBe(0);
  expect([box.exists('a.txt'), box.git('status', '--porcelain')]).toEqual([true, '']);
});

test('tasks land in a repository that keeps its refs in a reftable', async () => {
  const box = await workers(checklist('a', 'b'));
  box.env.PATH = [dirname(needs('newest-git')), box.env.PATH].join(delimiter);
  box.git('refs', 'migrate', '--ref-format=reftable');
  expect((await box.run(2)).code).toBe(0);
  expect([box.subjects().sort(), box.leftovers()]).toEqual([['Start', 'a', 'b'], []]);
});
