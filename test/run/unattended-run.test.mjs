// What `ralph run` does whatever its host is.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { apiError, silence, usageLimit } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { recordOf } from '../support/record.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const SUBSCRIBER = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };
const overloaded = apiError(529, 'overloaded_error', 'Overloaded');
const jobOf = (box) => recordOf(box).owner.job;
const iterationIn = (text) => Number([...text.matchAll(/\[Ralph, iteration (\d+)/g)].at(-1)[1]);

test('a purge ends the runner and its host', async () => {
  const box = await project({ fakeHost: true, script: [silence] });
  const runner = box.ralph('run', 'Build it', '--name', 'n');
  await box.untilRequests(1);
  await expect.poll(() => jobOf(box)).toBeDefined();
  const job = jobOf(box);
  await box.ralph('cancel', 'n', '--purge');
  expect([(await runner).code, isAlive(job), await box.loops()]).toEqual([1, false, []]);
});

test('a night of 100 iterations with limits, overloads, a killed host and a killed runner loses none and counts none twice', {
  timeout: 600_000,
}, async () => {
  const box = await project({ fakeHost: true, env: SUBSCRIBER });
  let runner;
  // The host may get to the model before the runner has heard that it took the prompt.
  const killRunnerIn = async (iteration) => {
    await expect.poll(() => recordOf(box).iteration).toBe(iteration);
    runner.kill('SIGKILL');
    return silence();
  };
  const mishaps = new Map([
    [10, () => usageLimit(2)],
    [25, () => overloaded],
    [26, () => apiError(429, 'rate_limit_error', 'Slow down')],
    [40, () => process.kill(jobOf(box).pid, 'SIGKILL') && silence()],
    [60, () => killRunnerIn(60)],
    [80, () => apiError(500, 'api_error', 'Oops')],
  ]);
  const done = [];
  box.model.script = ({ text, latest }) => {
    const iteration = iterationIn(text);
    const mishap = mishaps.get(iteration);
    // The killings come in mid-iteration, after a tool call.
    if (mishap && iteration % 20 === 0 && latest.includes('[Ralph')) return { shell: 'echo hi' };
    if (mishaps.delete(iteration)) return mishap();
    done.push(iteration);
    return box.edits({ 'count.txt': String(iteration) }, iteration === 100 ? COMPLETE : 'Next.')();
  };
  runner = box.startRalph(['run', 'Count', '--max-iterations', '100']);
  await runner.done;
  const [{ id, ...loop }, orphan] = [await box.status(), jobOf(box)];
  expect(loop).toMatchObject(ended('paused', 'interrupted', 60));
  expect(await box.ralph('resume', id)).toMatchObject({ code: 0 });
  const all = Array.from({ length: 100 }, (_, index) => index + 1);
  expect(done).toEqual(all);
  expect(JSON.parse((await box.ralph('log', id, '--json')).stdout).map(({ iteration }) => iteration)).toEqual(all);
  if (process.platform === 'linux') expect(isAlive(orphan)).toBe(false);
});

test('a cancel from another terminal ends the host in mid-iteration', async () => {
  const box = await project({ fakeHost: true, script: [silence] });
  const runner = box.startRalph(['run', 'Build it']);
  await box.untilRequests(1);
  await expect.poll(() => jobOf(box)).toBeDefined();
  const job = jobOf(box);
  await box.ralph('cancel', (await box.status()).id);
  expect([(await runner.done).code, isAlive(job)]).toEqual([1, false]);
});

test('three loops in three worktrees finish side by side, each with its own files', async () => {
  const box = await project({ fakeHost: true, files: { 'shared.txt': 'start\n' } });
  const names = ['red', 'green', 'blue'];
  const arrived = new Set();
  box.model.script = async ({ text, latest }) => {
    const name = /Paint it (\w+)/.exec(text)[1];
    if (!latest.includes('[Ralph')) return COMPLETE;
    arrived.add(name);
    await expect.poll(() => arrived.size).toBe(3);
    return { shell: `echo ${name} >> shared.txt && touch ${name}.txt` };
  };
  const runs = await Promise.all(
    names.map((name) =>
      box.ralph('run', `Paint it ${name}`, '--worktree', '--name', name, '--', '--allowedTools', 'Bash'),
    ),
  );
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(3).fill([0, '']));
  const loops = await box.loops();
  expect(loops).toHaveLength(3);
  for (const { id, name, folder } of loops) {
    expect(readdirSync(folder).filter((file) => file.endsWith('.txt'))).toEqual([`${name}.txt`, 'shared.txt']);
    expect(readFileSync(join(folder, 'shared.txt'), 'utf8')).toBe(`start\n${name}\n`);
    expect(box.git('-C', folder, 'branch', '--show-current')).toBe(`ralph/${id}`);
  }
  expect(box.git('status', '--porcelain')).toBe('');
});

test("the advice on a denial keeps the host's other arguments", async () => {
  const box = await project();
  const writeOutside = { tool: 'Write', input: { file_path: `${box.home}/outside.txt`, content: 'a' } };
  box.model.script = ({ index }) => (index % 2 === 0 ? writeOutside : 'Denied.');
  const { stdout } = await box.ralph('run', 'Build it', '--', '--model', 'sonnet', '--allowedTools', 'Bash(ls *)');
  expect(stdout).toContain(`-- --model sonnet --allowedTools 'Bash(ls *)' --allowedTools "Write"`);
});

test.skipIf(WINDOWS)(
  'piped input is the prompt with --prompt-file -, and is pointed out if it is not read',
  async () => {
    const box = await project({ fakeHost: true, script: [COMPLETE] });
    const pipe = (...args) =>
      box.spawn('sh', ['-c', 'echo Piped | "$@"', 'sh', 'node', `${box.plugin}/dist/bin/ralph.js`, 'run', ...args])
        .done;
    expect((await pipe('Typed')).stdout).toContain('what is piped in is not read');
    expect((await pipe('--prompt-file', '-')).stdout).toMatch(/Task +Piped/);
  },
);

test.skipIf(WINDOWS)('an agent may stash everything and pop it again', async () => {
  const box = await project({ fakeHost: true });
  box.model.script = [
    { shell: 'ls' },
    box.onceStored({ shell: 'git stash --all && sleep 2 && git stash pop' }),
    COMPLETE,
  ];
  const { code } = await box.ralph('run', 'Build it', '--', '--allowedTools', 'Bash');
  expect([code, box.git('stash', 'list')]).toEqual([0, '']);
});
