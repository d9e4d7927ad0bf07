import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const leftBehind = (box) => [
  readdirSync(box.home).filter((name) => name.includes('-ralph-')),
  box.git('for-each-ref', '--format=%(refname)'),
  box.model.requests.length,
];
const NOTHING = [[], 'refs/heads/main', 0];

test.skipIf(WINDOWS)(
  "the config's setup prepares the worktree, and what it makes is not the agent's work",
  async () => {
    const files = { '.claude/ralph.yaml': 'setup: cp "$RALPH_ORIGIN/local" ready\n' };
    const box = await project({ fakeHost: true, files, script: [COMPLETE] });
    box.write('local', 'mine\n');
    const { code } = await box.ralph('run', 'Build it', '--worktree', '--name', 'n', '--verify', 'test -e ready');
    expect([code, box.exists('ready'), (await box.ralph('diff', 'n')).stdout]).toEqual([0, false, '']);
  },
);

test.skipIf(WINDOWS)('a setup that fails shows its output, and leaves nothing behind', async () => {
  const box = await project({ fakeHost: true });
  const { code, stderr } = await box.ralph('run', 'Build it', '--worktree', '--setup', 'ls absent > half; exit 7');
  expect([code, stderr]).toEqual([2, expect.stringMatching(/failed \(exit 7\).*No such file/s)]);
  expect([leftBehind(box), await box.loops()]).toEqual([NOTHING, []]);
});

test.skipIf(WINDOWS)('so does one that is interrupted', async () => {
  const box = await project({ fakeHost: true });
  const run = box.startRalph(['run', 'Build it', '--worktree', '--setup', 'touch "$HOME/began"; sleep 60']);
  await expect.poll(() => existsSync(join(box.home, 'began'))).toBe(true);
  run.kill('SIGINT');
  expect([(await run.done).stderr, leftBehind(box)]).toEqual([expect.stringContaining('interrupted'), NOTHING]);
});

test('an agent may not name a setup', async () => {
  const box = await project({ fakeHost: true });
  const run = box.startRalph(['run', 'Build it', '--worktree', '--setup', 'true'], { env: { CLAUDECODE: '1' } });
  expect((await run.done).stderr).toContain('Only the person can let a loop use --setup true');
  expect(leftBehind(box)).toEqual(NOTHING);
});

test.skipIf(WINDOWS).each([['--worktree'], ['--parallel=2']])(
  'with %s, a check that passes only in your folder stops the start',
  async (flag) => {
    const files = { '.gitignore': 'node_modules\n', 'package.json': '{}', 'plan.md': '- [ ] a\n- [ ] b\n' };
    const box = await project({ fakeHost: true, files });
    box.write('node_modules/tool/index.js', '');
    const { code, stdout, stderr } = await box.ralph('run', '--plan', 'plan.md', flag, '--verify', 'node -r tool -e 1');
    expect(stdout + stderr).toMatch(/passes in your folder.*lacks node_modules\/.*--setup 'npm install'/s);
    expect([code > 0, box.model.requests.length]).toEqual([true, 0]);
  },
);

test.skipIf(WINDOWS)('a check that fails in a new worktree only once does not stop the start', async () => {
  const box = await project({ fakeHost: true, script: [COMPLETE] });
  const check = 'test -e "$HOME/crashed" || ! touch "$HOME/crashed"';
  const { code, stdout, stderr } = await box.ralph('run', 'Build it', '--worktree', '--verify', check);
  expect([code, box.exists('../crashed')], stdout + stderr).toEqual([0, true]);
});
