// A fallback takes over from an agent that cannot work, and hands back.
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newLoop } from '../../dist/loop/loop.js';
import { chooseAgent, withAnswer, withFailure } from '../../dist/loop/retries.js';
import { apiError, usageLimit } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';
import { workers } from '../support/workers.mjs';

const MINUTE = 60_000;
const AGENTS = ['--host', 'claude:first', '--fallback', 'claude:second'];
const modelIn = (argv) => argv[argv.indexOf('--model') + 1];
const modelsOf = (requests) => requests.map(({ body }) => modelIn(body.argv));
const agentsInLog = async (box) => JSON.parse((await box.ralph('log', '--json')).stdout).map(({ agent }) => agent);

const failures = (agent, kind, count = 1, more = {}) => Array(count).fill({ agent, kind, detail: '', at: 0, ...more });
const limit = (agent, minutes) => failures(agent, 'usage-limit', 1, { resetsAt: minutes * MINUTE });
const loopAfter = (tries) =>
  tries.reduce((loop, _, index) => withFailure(loop, tries.slice(0, index + 1)), newLoop({ id: 'a', folder: '/a' }));

test.each([
  ['nothing', [], { agent: 'a', at: 0 }],
  ['two failures', failures('a', 'transient', 2), { agent: 'a', at: 2000 }],
  ['three of any kinds', [...failures('a', 'transient', 2), ...failures('a', 'crash')], { agent: 'b', at: 0 }],
  ['a usage limit', limit('a', 60), { agent: 'b', at: 0 }],
  ['a rate limit', failures('a', 'rate-limit'), { agent: 'b', at: 0 }],
  ['what no retry cures', failures('a', 'fatal'), { agent: 'b', at: 0 }],
  ['a limit on each', [...limit('a', 60), ...limit('b', 5)], { agent: 'b', at: 5 * MINUTE + 1000 }],
  ['a short limit and a long one', [...failures('a', 'rate-limit'), ...limit('b', 60)], { agent: 'a', at: 1000 }],
  ['a limit of days and a bad key', [...limit('a', 3000), ...failures('b', 'auth')], undefined],
])('the next try after %s', (_, tries, choice) => {
  expect(chooseAgent(loopAfter(tries), ['a', 'b'], tries, 0)).toEqual(choice);
});

test.each([
  ['the reset', limit('a', 60), 60 * MINUTE + 1000],
  ['15 minutes without one', failures('a', 'rate-limit'), 15 * MINUTE],
  ['15 minutes of failures', failures('a', 'crash', 3), 15 * MINUTE],
])('a later iteration goes back to the first agent after %s', (_, tries, time) => {
  const agentAt = (now) => chooseAgent(loopAfter(tries), ['a', 'b'], [], now).agent;
  expect([agentAt(time - 1), agentAt(time)]).toEqual(['b', 'a']);
});

test('an answer to a prompt that was sent before the limit does not lift it', () => {
  const loop = loopAfter(limit('a', 1));
  expect(withAnswer(loop, 'a', 0).unavailable).toHaveProperty('a');
  expect(withAnswer(loop, 'a', 2 * MINUTE).unavailable).toEqual({});
});

test('a takeover costs no iteration, starts a new conversation with the memory, and ends at the reset', async () => {
  const box = await project({ fakeHost: true });
  let limited;
  function reachLimit() {
    limited = usageLimit(8);
    return limited;
  }
  async function workUntilReset() {
    await delay(limited.error.resets_at * 1000 + 1100 - Date.now());
    return 'Third.';
  }
  box.model.script = ['First.\n<learned>Use port 81</learned>', { shell: 'touch a' }, reachLimit, 'Second.'];
  box.model.script.push(workUntilReset, COMPLETE);
  const { stdout } = await box.ralph('run', 'Build it', ...AGENTS, '--context', 'keep');

  expect(await box.status()).toMatchObject(ended('completed', 'promise', 4));
  expect(modelsOf(box.model.requests)).toEqual(['first', 'first', 'first', 'second', 'second', 'first']);
  const continues = box.model.requests.map(({ body }) => body.argv.includes('--resume'));
  expect(continues).toEqual([false, true, true, false, true, false]);
  expect(box.told()[3]).toMatch(/iteration 2 of.*Use port 81.*Hand-off from iteration 1.*broke off/s);
  expect(box.told()[5]).toMatch(/Use port 81.*Hand-off from iteration 3/s);
  expect(stdout).toMatch(
    /Fallback claude:second: An API key pays.*claude:second takes over.*Handing back to claude:first/s,
  );
  expect(await agentsInLog(box)).toEqual(['claude:first', 'claude:second', 'claude:second', 'claude:first']);
  expect((await box.ralph('log')).stdout).toMatch(/AGENT.*\n.*claude:first.*\n.*claude:second/);
});

test.each([
  ['a rate limit', apiError(429, 'rate_limit_error', 'Slow down'), 1],
  ['overload', apiError(529, 'overloaded_error', 'Overloaded'), 3],
])('after %s, the fallback does the work and the review', async (_, error, tries) => {
  const script = ({ body }) => (modelIn(body.argv) === 'first' ? error : COMPLETE);
  const box = await project({ fakeHost: true, script, reviewer: [PASS] });
  await box.ralph('run', 'Build it', ...AGENTS, '--review');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
  expect(modelsOf(box.model.requests)).toEqual([...Array(tries).fill('first'), 'second']);
  expect(modelsOf(box.model.reviews)).toEqual(['second']);
});

test('with no agent left the loop pauses, and a resume starts from the first again', async () => {
  const box = await project({
    fakeHost: true,
    script: [usageLimit(9e4), apiError(401, 'authentication_error', 'No'), COMPLETE],
  });
  await box.ralph('run', 'Build it', '--name', 'n', ...AGENTS);
  expect(await box.status()).toMatchObject({ status: 'paused', reason: 'api-error', iteration: 0 });
  await box.ralph('resume', 'n');
  expect(modelsOf(box.model.requests)).toEqual(['first', 'second', 'first']);
});

test('a review that fails is done again by another reviewer, at no cost of an iteration', async () => {
  const reviewer = [apiError(404, 'not_found_error', 'No such model'), PASS];
  const box = await project({ fakeHost: true, script: [COMPLETE], reviewer });
  await box.ralph('run', 'Build it', '--name', 'n', ...AGENTS, '--reviewer', 'claude:typo');
  expect(await box.status()).toMatchObject({ status: 'paused' });
  await box.ralph('resume', 'n', '--reviewer', 'claude:judge');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
  expect(modelsOf(box.model.reviews)).toEqual(['typo', 'judge']);
});

test('a limit that one worker meets moves all of them to the fallback', async () => {
  const limited = ({ argv }) => (modelIn(argv) === 'first' ? usageLimit(3600) : undefined);
  const titles = ['one', 'two', 'three', 'four'];
  const plan = titles.map((title) => `- [ ] ${title}\n`).join('');
  const box = await workers(plan, Object.fromEntries(titles.map((title) => [title, limited])));
  await box.run(2, ...AGENTS);
  expect(await box.status()).toMatchObject({ status: 'completed', iteration: 4 });
  expect(modelsOf(box.model.requests).filter((model) => model === 'first').length).toBeLessThanOrEqual(2);
  expect(await agentsInLog(box)).toEqual(Array(4).fill('claude:second'));
});
