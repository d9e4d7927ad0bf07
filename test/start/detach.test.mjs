import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isAlive, killTree } from '../../dist/base/process.js';
import { silence } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { recordOf } from '../support/record.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

/** A reply that comes when `release` is called. */
function held(reply) {
  let release;
  const released = new Promise((resolve) => {
    release = () => resolve(reply);
  });
  return { reply: () => released, release };
}

/** The sandbox ends only its own children, which a detached runner is not. */
function runnerOf(box) {
  const runner = recordOf(box).owner.process;
  onTestFinished(() => isAlive(runner) && killTree(runner.pid));
  return runner;
}

test('the loop outlives the command, and log --follow shows its output to the end', async () => {
  const last = held(COMPLETE);
  const box = await project({ fakeHost: true, script: ['Half way.', last.reply] });
  const { code, stdout, stderr } = await box.ralph('run', 'Fix it', '--detach');
  runnerOf(box);
  const { id, status } = await box.status();
  expect([code, stdout, status]).toEqual([0, `${id}\n`, 'running']);
  expect(stderr).toContain(`ralph log ${id} --follow`);

  const [text, json] = [[], ['--json']].map((flags) => box.startRalph(['log', id, '--follow', ...flags]));
  await expect.poll(() => text.output.stdout).toContain('Half way.');
  await expect.poll(() => json.output.stdout).toContain('Half way.');
  last.release();
  expect(await text.done).toMatchObject({ code: 0, stdout: expect.stringMatching(/started.*iteration 2.*completed/s) });
  const lines = (await json.done).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).iteration)).toEqual([1, 2]);
});

test('a refusal comes at once, and starts nothing', async () => {
  const box = await project({ fakeHost: true });
  expect(await box.ralph('run', '--plan', 'none.md', '--detach')).toMatchObject({ code: 2, stdout: '' });
  expect(await box.loops()).toEqual([]);
});

test.skipIf(WINDOWS)('a killed runner shows as paused with the cause, and a detached resume goes on', async () => {
  const box = await project({ fakeHost: true, script: [silence, COMPLETE] });
  const { id, output } = JSON.parse((await box.ralph('run', 'Fix it', '--detach', '--json')).stdout);
  const runner = runnerOf(box);
  await box.untilRequests(1);
  process.kill(runner.pid, 'SIGKILL');
  await expect.poll(() => readFileSync(output, 'utf8')).toContain('killed by SIGKILL');
  expect(await box.status()).toMatchObject({ status: 'paused', detail: expect.stringContaining('killed by SIGKILL') });

  expect(await box.ralph('resume', id, '--detach')).toMatchObject({ code: 0 });
  expect((await box.ralph('log', '--follow')).stdout).toMatch(/started.*SIGKILL.*resumed.*completed/s);
});

test('a slash command hands the loop to a runner, which outlives the host', async () => {
  const last = held(COMPLETE);
  const box = await project({ script: [last.reply] });
  const typed = await box.type('/ralph-loop "Fix it" --detach --context keep');
  runnerOf(box);
  expect(JSON.stringify(typed)).toContain('It runs in the background');
  last.release();
  expect((await box.ralph('log', '--follow')).stdout).toContain('keep context');
  expect([await box.status(), box.model.requests.length]).toMatchObject([ended('completed', 'promise', 1), 1]);
});

test('a login that hooks do not get is answered with what to type instead', async () => {
  const box = await project({ env: { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'dummy' } });
  const shown = JSON.stringify(await box.type('/ralph-loop "Fix it" --verify "npm test" --detach'));
  expect(shown).toMatch(/ralph(\.js)?.? run .+Fix it.+ --verify .+npm test.+ --detach/);
  expect([await box.loops(), box.model.requests]).toEqual([[], []]);
});

test.skipIf(WINDOWS).each([
  ['a runner', (box, env) => box.startRalph(['run', 'Fix it'], { env }).done],
  ['a conversation', (box, env) => box.open({ env }).say('/ralph-loop Fix it')],
])('the machine is kept awake while %s runs a loop, and no longer', async (driver, run) => {
  const last = held(COMPLETE);
  const box = await project({ fakeHost: driver === 'a runner', script: [last.reply] });
  const mark = join(box.home, 'awake');
  for (const name of ['systemd-inhibit', 'caffeinate']) {
    box.write(
      `../bin/${name}`,
      `#!/bin/sh\nwhile [ "\${1#-}" != "$1" ]; do shift; done\ntouch '${mark}'; "$@"; rm '${mark}'\n`,
    );
    chmodSync(join(box.home, 'bin', name), 0o755);
  }
  const running = run(box, { PATH: join(box.home, 'bin') + delimiter + box.env.PATH });
  await box.untilRequests(1);
  await expect.poll(() => existsSync(mark)).toBe(true);
  last.release();
  await running;
  expect(await box.status()).toMatchObject({ status: 'completed' });
  await expect.poll(() => existsSync(mark)).toBe(false);
});
