// A headless host that has answered must not hold the loop up.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { FAKE_HOST, WINDOWS } from '../support/sandbox.mjs';

const SERVER = { 'server.js': "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);" };
const inBackground = (command) => ({ tool: 'Bash', input: { command, run_in_background: true } });
const waiting = (wait) => ({ ...SERVER, '.claude/ralph.yaml': `background_wait: ${wait}\n` });
const run = (box) => box.ralph('run', 'Build it', '--', '--allowedTools', 'Bash');
const onceUp = (box, reply) => async () => {
  await expect.poll(() => box.exists('pid') && box.read('pid')).toBeTruthy();
  return reply;
};

test('a dev server is waited for as long as background_wait says, and then ended', async () => {
  const box = await project({ files: waiting('1s') });
  box.model.script = [inBackground('node server.js'), onceUp(box, 'It is up.'), COMPLETE];
  expect(await run(box)).toMatchObject({ code: 0 });
  expect(box.told()[2]).toMatch(/iteration 2 of 10.*It is up\./s);
  expect(isAlive({ pid: Number(box.read('pid')) })).toBe(false);
});

test('a background task that ends in time wakes the agent in the same iteration, and a promise waits for nothing', async () => {
  const box = await project({ files: waiting('1h') });
  box.model.script = [inBackground('node server.js'), onceUp(box, inBackground('sleep 6')), 'Waiting.', COMPLETE];
  expect(await run(box)).toMatchObject({ code: 0 });
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 1), tokens: 480 });
});

test.skipIf(WINDOWS)('a host that gives its result and does not exit is ended, and the result counts', async () => {
  const box = await project({ script: [COMPLETE] });
  const host = join(box.home, 'stubborn');
  writeFileSync(host, `#!/bin/sh\nnode "${FAKE_HOST}" "$@"\n[ "$1" = auth ] || exec sleep 999\n`);
  chmodSync(host, 0o755);
  const { code } = await box.startRalph(['run', 'Build it'], { env: { RALPH_CLAUDE_PATH: host } }).done;
  expect([code, await box.status()]).toMatchObject([0, { ...ended('completed', 'promise', 1), tokens: 120 }]);
});
