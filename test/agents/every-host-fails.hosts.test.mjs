// The real hosts are slow to start, so one loop on each meets a 401, is resumed, meets a 429, and is cancelled.
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOSTS, projectOn, SLOW } from '../support/every-host.mjs';
import { apiError } from '../support/model.mjs';
import { ended } from '../support/project.mjs';

const WAIT = { timeout: 90_000 };
/** As the check, it fails at once. Once `go` exists, it runs until it is ended. */
const FILES = { 'beat.sh': 'while test -f go; do echo beat >> beats.txt; sleep 0.1; done; exit 1\n' };

const DAILY = { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId: 'RequestsPerDay' }] };
const QUOTA = { status: 429, error: { code: 429, type: 'rate_limit_error', message: 'Over quota', details: [DAILY] } };

test.each(HOSTS)('%s pauses at a 401, waits at a 429, and ends its command at a cancel', SLOW, async (host) => {
  const script = ['First words.', apiError(401, 'authentication_error', 'Bad key')];
  const box = await projectOn(host, { files: FILES, script });
  const first = await box.ralph('run', 'Build it', '--host', host, '--context', 'keep', '--verify', 'sh beat.sh');
  expect(first).toMatchObject({ code: 3, stdout: expect.stringContaining('check the API key') });
  expect(await box.status()).toMatchObject({ ...ended('paused', 'api-error', 1), tokens: 120 });
  const { id } = await box.status();

  // OpenCode and Qwen Code retry a 429 without a word, so their silence is all that Ralph can go by.
  const runner = box.startRalph(['resume', id], { env: { RALPH_SILENCE_SECONDS: '5' } });
  const served = { limits: 0, words: 0, commands: 0 };
  const hasWaited = () => served.limits > 0 && runner.output.stdout.includes('Trying again at');
  box.model.script = async ({ text }) => {
    if (text.includes('[Ralph, iteration 3')) {
      served.commands++;
      await box.asPerson(() => box.write('go', ''));
      return { shell: 'sh beat.sh' };
    }
    served[hasWaited() ? 'words' : 'limits']++;
    return hasWaited() ? 'Second words.' : QUOTA;
  };
  await expect.poll(() => box.exists('beats.txt') || runner.output.stdout, WAIT).toBe(true);
  expect(box.model.requests.at(-1).text).toContain('First words.');
  const { status, iteration, tokens } = await box.status();
  expect([status, iteration]).toEqual(['running', 3]);
  // On a busy machine a slow answer may be taken for silence, and is then given again.
  expect(tokens).toBeGreaterThanOrEqual(240);
  expect(tokens).toBeLessThanOrEqual(120 * (served.words + served.commands));

  expect(await box.ralph('cancel', id)).toMatchObject({ code: 0 });
  await runner.done;
  expect(await box.status()).toMatchObject({ status: 'cancelled' });
  const beats = box.read('beats.txt');
  await delay(500);
  expect(box.read('beats.txt')).toBe(beats);
});
