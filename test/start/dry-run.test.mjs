import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backlog, CHECK } from '../support/backlog.mjs';
import { deliveryProject } from '../support/delivery.mjs';
import { project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { openTerminal } from '../support/terminal.mjs';

const PLAN = JSON.stringify({
  userStories: [
    { id: 'A', title: 'Export', priority: 1, passes: false, dependsOn: ['B'] },
    { id: 'B', title: 'Parse', priority: 2, passes: false },
    { id: 'C', title: 'Read', priority: 3, passes: true },
  ],
});

/** Every file and folder under the home folder, with the content of each file. Git refreshes its index at will. */
function everythingIn({ home }) {
  const names = readdirSync(home, { recursive: true }).filter((name) => !name.endsWith('index'));
  const contentOf = (path) => (statSync(path).isFile() ? readFileSync(path, 'latin1') : 'folder');
  return Object.fromEntries(names.map((name) => [name, contentOf(join(home, name))]));
}

test('it shows the tasks in order, the limits, who pays, what is allowed and the checks', async () => {
  const box = await project({ fakeHost: true, files: { 'prd.json': PLAN } });
  const args = ['run', '--plan', 'prd.json', '--verify', 'echo it is red; exit 4', '--max-time', '2h', '--dry-run'];
  const { code, stdout } = await box.ralph(...args);
  expect(code).toBe(0);
  expect(stdout).toMatch(/B +Parse\n +A +Export +needs B\n +C +Read +done/);
  expect(stdout).toMatch(/Limits .*2h.*pays for this.*allowed too.*fails with exit code 4.*it is red/s);

  const report = JSON.parse((await box.ralph(...args, '--json')).stdout);
  expect(report).toMatchObject({ would_start: true, problems: [], checks: [{ passed: false, exit_code: 4 }] });
  expect(report.tasks.map(({ id, status, ready }) => [id, status, ready])).toEqual([
    ['A', 'open', false],
    ['B', 'open', true],
    ['C', 'done', false],
  ]);
  expect(box.model.requests).toEqual([]);
});

test.each([
  ['a plan', true, ['--plan', 'plan.md', '--commit', '--protect', 'plan.md', '--hidden-check', 'echo secret']],
  ['a prompt outside a repository', false, ['Fix it']],
  ['a parallel run', true, ['--plan', 'plan.md', '--parallel', '2']],
  ['a score', true, ['Shrink it', '--minimize', 'echo 3']],
])('%s leaves nothing behind', async (_, git, args) => {
  const box = await backlog('- [ ] a\n', {}, { git });
  box.write('draft.txt', 'not committed\n');
  const before = everythingIn(box);
  const { code, stdout } = await box.ralph('run', ...args, '--verify', CHECK, '--dry-run');
  expect([code, stdout]).toEqual([0, expect.not.stringContaining('secret')]);
  expect(everythingIn(box)).toEqual(before);
});

test('with --worktree the checks run in one that has had its setup, and that is then removed', async () => {
  const box = await project({ fakeHost: true });
  const args = ['Fix it', '--worktree', '--setup', 'echo > ready', '--verify', 'test -e ready', '--dry-run', '--json'];
  expect(JSON.parse((await box.ralph('run', ...args)).stdout)).toMatchObject({ tasks: [], checks: [{ passed: true }] });
  expect([box.git('branch'), box.git('worktree', 'list').split('\n').length]).toEqual(['* main', 1]);
});

test('a check that the start has tried does not run a second time', async () => {
  const box = await project({ fakeHost: true });
  const runs = join(box.home, 'runs');
  const { stdout, stderr } = await box.ralph(
    'run',
    'Fix it',
    '--worktree',
    '--verify',
    `echo ran >> "${runs}"`,
    '--dry-run',
  );
  expect(stdout).toContain(': passes in');
  expect([readFileSync(runs, 'utf8').trim(), stderr]).toEqual(['ran', '']);
});

test.skipIf(WINDOWS).each(['--dry-run', '--worktree'])('with %s a terminal shows what it waits for', async (flag) => {
  const box = await project({ fakeHost: true });
  const ralph = [process.execPath, join(box.plugin, 'dist/bin/ralph.js')];
  const terminal = await openTerminal(box, [...ralph, 'run', 'Fix it', '--verify', 'sleep 600', flag]);
  await terminal.shows('Trying the checks first. Ctrl-C stops that.');
  await terminal.press('C-c');
  await terminal.closes();
  expect([await box.loops(), box.git('worktree', 'list').split('\n').length]).toEqual([[], 1]);
});

test('it names everything that would stop the run, of which a real start names the first', async () => {
  const files = { 'plan.md': '- [x] a\n' };
  const box = await project({ files, env: { ANTHROPIC_API_KEY: undefined } });
  writeFileSync(join(box.home, '.gitconfig'), '[user]\nuseConfigOnly = true\n');
  box.write('draft.txt', 'not committed\n');
  const args = ['run', '--plan', 'plan.md', '--protect', 'none/*', '--deliver', 'pr'];
  const { code, stdout } = await box.ralph(...args, '--dry-run', '--json');
  const { problems, tasks, would_start } = JSON.parse(stdout);
  expect([code, would_start, tasks[0].status]).toEqual([2, false, 'done']);
  const expected = [/done already/, /matches no file/, /who commits/, /remote|gh/, /uncommitted/, /not logged in/];
  expect(problems).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(await box.ralph(...args)).toMatchObject({ code: 2, stderr: `${problems[0]}\n` });
});

test('a delivery makes no branch', async () => {
  const { box, hub } = await deliveryProject({ fakeHost: true });
  expect(await box.ralph('run', 'Fix it', '--deliver', 'pr', '--dry-run')).toMatchObject({ code: 0 });
  expect([box.git('branch'), hub.pulls]).toEqual(['* main', []]);
});

test("an agent's shell cannot run a command through it", async () => {
  const box = await project({ fakeHost: true, env: { CLAUDECODE: '1' } });
  const { code, stderr } = await box.ralph('run', 'Fix it', '--verify', 'echo > ran', '--dry-run');
  expect([code, stderr, box.exists('ran')]).toEqual([2, expect.stringContaining('Only the person'), false]);
});

test('in a conversation it counts wherever a common option does', async () => {
  const box = await project({ fakeHost: true, files: { 'prd.json': PLAN } });
  const shown = async (...typed) => JSON.stringify(await box.command(...typed));
  expect(await shown('ralph', 'prd.json --dry-run')).toMatch(/Dry run.*Parse.*Export/);
  expect(await shown('ralph-loop', '"Fix it" --dry-run --json')).toContain('would_start');
  expect(await shown('ralph-check', '--dry-run Fix it')).toMatch(/would stop the run.*no checks yet/);
  expect(await box.loops()).toEqual([]);
  expect(await shown('ralph-loop', 'Teach the importer --dry-run --json')).toContain('Left in the prompt');
  expect(await box.loops()).toMatchObject([{ prompt: 'Teach the importer --dry-run --json' }]);
});

test('it shows what is allowed, the fallback and the reviewer, and names each agent that is missing', async () => {
  const box = await project({ fakeHost: true });
  const dryRun = (...args) => box.ralph('run', 'Fix it', '--allow', 'make *', '--dry-run', ...args);
  const { code, stdout } = await dryRun('--fallback', 'claude:haiku', '--reviewer', 'claude:opus');
  expect(code).toBe(0);
  expect(stdout).toMatch(/claude:opus.*claude:haiku.*The agent is told.*make \*/s);

  const missing = await dryRun('--fallback', 'gemini', '--reviewer', 'qwen', '--json');
  expect(JSON.parse(missing.stdout).problems).toEqual([expect.stringMatching(/Gemini/), expect.stringMatching(/Qwen/)]);
  const misspelt = await dryRun('--fallback', 'codx', '--json');
  expect(JSON.parse(misspelt.stdout).problems).toEqual([expect.stringContaining('codx')]);
});
