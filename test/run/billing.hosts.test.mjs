// Who pays, and what happens when the money or the subscription runs out.
import { expect, test } from 'vitest';
import { apiError, extraUsage, outOfCredits } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';

const SUBSCRIBER = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy' };

test.each([
  ['the environment', { ANTHROPIC_AUTH_TOKEN: 'dummy' }, []],
  ['--settings', {}, ['--', '--settings', '{"env":{"ANTHROPIC_AUTH_TOKEN":"dummy"}}']],
])('ANTHROPIC_AUTH_TOKEN from %s is no subscription', async (_, env, args) => {
  const box = await project({ script: [COMPLETE], env: { ANTHROPIC_API_KEY: '', ...env } });
  const { stdout } = await box.ralph('run', 'Build it', ...args);
  expect(stdout).toMatch(/ANTHROPIC_AUTH_TOKEN pays for this.*Warning: no --max-cost/);
  expect(stdout).not.toContain('subscription');
});

test('past its limit a subscription waits for the reset, and does not go on with extra usage', async () => {
  const box = await project({ env: SUBSCRIBER });
  let resetsAt;
  box.model.script = () => {
    if (Date.now() >= resetsAt) return COMPLETE;
    const headers = extraUsage(3);
    resetsAt ??= Number(headers['anthropic-ratelimit-unified-reset']) * 1000;
    return { shell: 'sleep 20', headers };
  };
  const { code, stdout } = await box.ralph('run', 'Build it', '--max-iterations', '1');
  expect([code, box.model.requests.length]).toEqual([0, 2]);
  expect(stdout).toMatch(/At its limit Ralph waits for the reset.*billed as extra usage.*Trying again at/s);
});

test('--max-cost allows extra usage, and a 500 during it is not taken for the limit', async () => {
  const script = [{ shell: 'ls', headers: extraUsage(3 * 86_400) }, apiError(500, 'api_error', 'Oops'), COMPLETE];
  const box = await project({ script, env: SUBSCRIBER });
  const { code, stdout } = await box.ralph('run', 'Build it', '--max-cost', '5');
  expect(code).toBe(0);
  expect(stdout).toMatch(/goes on with extra usage.*\$5.*This is billed as extra usage.*500 Oops.*Trying again/s);
});

test('Codex with no credits pauses at once', async () => {
  const box = await project({ script: [outOfCredits()] });
  const { code, stdout } = await box.ralph('run', 'Build it', '--host', 'codex');
  expect([code, box.model.requests.length, stdout]).toEqual([3, 1, expect.stringContaining('out of credits')]);
});

test('the reviewer stops at --max-cost, and a higher limit lets it finish', async () => {
  const box = await project({ script: [COMPLETE], files: { 'a.txt': 'a' } });
  box.model.reviewer = [{ tool: 'Read', input: { file_path: box.path('a.txt') }, tokens: 100_000 }];
  expect(await box.ralph('run', 'Build it', '--review', '--max-cost', '1')).toMatchObject({ code: 1 });
  const { id, ...loop } = await box.status();
  expect([box.model.reviews.length, loop]).toMatchObject([3, ended('failed', 'max-cost', 1)]);
  box.model.reviewer = [PASS];
  expect(await box.ralph('resume', id, '--max-cost', '2')).toMatchObject({ code: 0 });
});

test('with nothing left of --max-cost, no reviewer starts and nothing passes', async () => {
  const box = await project({ fakeHost: true, script: [{ text: COMPLETE, tokens: 300_000 }], reviewer: [PASS] });
  await box.ralph('run', 'Build it', '--review', '--max-cost', '1');
  expect([box.model.reviews, await box.status()]).toMatchObject([[], ended('failed', 'max-cost', 1)]);
});

test('a gateway that reports usage only at the end of a reply is no failure to hand over', async () => {
  const box = await project({ script: [{ text: COMPLETE, lateUsage: true }] });
  await box.ralph('run', 'Build it');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 1), tokens: 120 });
});
