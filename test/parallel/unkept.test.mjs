// A worktree goes only when nothing is lost with it, and no work is kept that needs what its commit lacks.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { workers } from '../support/workers.mjs';

const files = { '.gitignore': 'lib/\ndist/\nnode_modules/\n' };

function initsRepository(agent) {
  agent.write('app/main.js', 'main');
  execFileSync('git', ['init', '--quiet', 'app'], { cwd: agent.folder, env: agent.box.env });
}

test.each([
  ['src/lib/csv.js', (agent) => agent.write('src/lib/csv.js', 'csv')],
  ['big.bin', (agent) => agent.write('big.bin', Buffer.alloc(11 * 2 ** 20))],
  ['app', initsRepository],
])("a worker's worktree stays with the only copy of %s", async (path, a) => {
  const box = await workers(checklist('a'), { a }, { files });
  const { stdout } = await box.run(2, '--max-iterations', '1');
  expect(stdout).toMatch(new RegExp(`worktree .* stays.*${path}`));
  expect(existsSync(join(box.turns[0].folder, path))).toBe(true);
});

test('packages and build output go with it', async () => {
  const a = (agent) => ['dist/a.js', 'node_modules/a/a.js'].forEach((file) => void agent.write(file, ''));
  const box = await workers(checklist('a'), { a }, { files });
  await box.run(2);
  expect([box.subjects(), box.leftovers()]).toEqual([['Start', 'a'], []]);
});

test('land leaves a worktree that has the only copy of something, until that is gone', async () => {
  const box = await workers(checklist('a'), { a: (agent) => agent.write('src/lib/csv.js', 'csv') }, { files });
  await box.run(1, '--worktree');
  expect((await box.ralph('land', 'n')).stdout).toMatch(/stays, since only it has src\/lib\/csv\.js/);
  box.turns[0].remove('src/lib/csv.js');
  await box.ralph('land', 'n');
  expect([box.subjects(), box.leftovers()]).toEqual([['Start', 'a'], []]);
});

test.skipIf(WINDOWS).each([1, 2])(
  'with %i at a time, work that needs an ignored file goes in once the rule is mended',
  async (count) => {
    function a(agent) {
      if (agent.attempt === 1) agent.write('src/lib/csv.js', 'csv');
      else agent.write('.gitignore', '/lib/\n');
    }
    const box = await workers(checklist('a'), { a }, { files });
    await box.run(count, '--commit', '--verify', 'test ! -e a.txt || test -e src/lib/csv.js');
    expect(box.turns[1].note).toMatch(/fails without these files.*src\/lib\/csv\.js/);
    expect([box.git('show', 'HEAD:src/lib/csv.js'), box.subjects(), box.leftovers()]).toEqual([
      'csv',
      ['Start', 'a'],
      [],
    ]);
  },
);

test('a task is undone though git has converted the line ends of its new file', async () => {
  const box = await workers(checklist('a', 'b'));
  box.git('config', 'core.autocrlf', 'true');
  await box.run(2);
  expect(await box.ralph('rewind', 'n', '--task', '1')).toMatchObject({ code: 0 });
  expect([box.exists('a.txt'), box.read('b.txt')]).toEqual([false, 'b\r\n']);
});

test('rewind 0 leaves what the person has made since', async () => {
  const box = await workers(checklist('a', 'b'));
  await box.run(2);
  box.write('notes.md', 'mine');
  await box.ralph('rewind', 'n', '0');
  expect([box.exists('a.txt'), box.git('status', '--porcelain')]).toEqual([false, '?? notes.md']);
});

test('two workers that ask in the same words each get their own answer', async () => {
  async function asks(agent) {
    if (agent.attempt > 1) return undefined;
    await agent.box.untilBegun('a', 'b');
    return '<approval>drop the table</approval>';
  }
  const box = await workers(checklist('a', 'b'), { a: asks, b: asks });
  await box.run(2);
  const { questions, tasks } = await box.status('n');
  const shown = tasks.find(({ id }) => id === questions[0].task);
  expect(questions).toHaveLength(2);
  await box.ralph('approve', 'n', '--task', shown.id);
  await box.ralph('resume', 'n');
  const approved = box.turns.filter(({ note }) => note.includes('Approved: drop the table'));
  expect(approved.map(({ title }) => title)).toEqual([shown.title]);
});
