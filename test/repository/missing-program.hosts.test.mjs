// `npm run test:hosts` on a machine that lacks a program, and whose package manager wants an answer.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findCommand } from '../../tools/programs.mjs';
import { LINUX } from '../support/isolated.mjs';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

const ASKS = '#!/bin/sh\nread answer || read answer </dev/tty || { echo "Nobody answered." >&2; exit 1; }\n';

/** Runs one test that needs tini. Its input stays open, so a question would wait for ever. */
async function testWithoutTini(env) {
  const box = await project();
  const bin = join(box.home, 'bin');
  mkdirSync(bin);
  for (const name of ['git', 'env']) symlinkSync(findCommand(name), join(bin, name));
  for (const name of ['apt-get', 'sudo', 'ip']) writeFileSync(join(bin, name), ASKS, { mode: 0o755 });
  const args = ['tools/test.mjs', 'hosts', 'install/install', '-t', 'plugin validate'];
  const run = box.spawn(process.execPath, args, { cwd: ROOT, env: { PATH: bin, NO_COLOR: '1', ...env } });
  const { code, stdout, stderr } = await run.done;
  return { code, output: stdout + stderr, count: stdout.trimEnd().split('\n').at(-1) };
}

describe.runIf(LINUX)('a program that cannot be installed', () => {
  test('leaves its tests out, and says which, why and what to type', async () => {
    const { code, output, count } = await testWithoutTini();
    expect(output).toMatch(/Installing .*tini.* with apt-get\.\nThat did not work: .*Nobody answered/s);
    expect(output).toMatch(
      /tini is missing.*sudo apt-get install tini.*left out:\n.*install.hosts.test.mjs: claude plugin/,
    );
    expect([code, count]).toEqual([0, expect.stringMatching(/^0 passed, 0 failed, \d+ skipped$/)]);
  });

  test('fails them in CI', async () => {
    const { code, output, count } = await testWithoutTini({ CI: 'true' });
    expect(output).toContain('tini is missing');
    expect([code, count]).toEqual([1, expect.stringMatching(/^0 passed, 1 failed/)]);
  });
});
