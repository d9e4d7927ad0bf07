// Awkward requests and replies of an ACP agent.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { mainAgentOf } from '../../dist/engine/agents.js';
import { acpHost } from '../../dist/hosts/acp/host.js';
import { policyFor } from '../../dist/hosts/acp/permissions/policy.js';
import { profileOf } from '../../dist/hosts/acp/profiles.js';
import { FinalMessage } from '../../dist/hosts/acp/turn.js';
import { newLoop, update } from '../../dist/loop/loop.js';
import { WINDOWS } from '../support/sandbox.mjs';

const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
mkdirSync(join(folder, 'src'));
afterAll(() => rmSync(folder, { recursive: true }));

const workerWith = (settings) => mainAgentOf(update(newLoop({ id: 'a', folder }), { settings }));
const ask = async (settings, call) =>
  (await policyFor(profileOf('qwen'), workerWith(settings), folder))({ rawInput: {}, ...call });

describe.skipIf(WINDOWS)('a command', () => {
  const settings = { verify: [{ run: 'rm -rf build/* && make' }], allow: ['mkdir *', 'echo *'] };
  const run = (command) => ask(settings, { kind: 'execute', rawInput: { command } });

  test.each([
    ['rm -rf build/*', 'allowed'],
    ['rm -rf build/../src', 'not among'],
    ['rm -rf build/a src', 'not among'],
    ['make 2> /dev/stdout', 'allowed'],
    ['mkdir new && cd new && echo a > a', 'allowed'],
    ['mkdir .qwen && cd .qwen && echo {} > settings.json', 'settings'],
    ['cd src && make && cd ..', 'Give the full path'],
  ])('%j: %s', async (command, answer) => {
    expect((await run(command))?.why ?? 'allowed').toContain(answer);
  });

  test.each([
    ['CI=1 ./bin/test a', '--allow "CI=1 ./bin/test *"'],
    ["'$(touch a)'", ''],
    [`A='"; touch a; "' make`, ''],
  ])('the advice on %j is safe to paste', async (command, allow) => {
    expect((await run(command)).denial.allow).toBe(allow);
  });
});

test.each([
  ['.claude/plans/a.md', '.claude/plans/a.md', true],
  ['.claude/prd.json', join(folder, '.claude/prd.json'), true],
  ['.claude/plans/a.md', '.claude/plans/b.md', false],
  ['.claude/settings.json', '.claude/settings.json', false],
  ['.claude/ralph-loop-a.local.md', '.claude/ralph-loop-a.local.md', false],
])('with the plan %s, an edit of %s is allowed: %s', async (plan, path, isAllowed) => {
  expect((await ask({ plan }, { kind: 'edit', locations: [{ path }] })) === undefined).toBe(isAllowed);
});

test.each([
  ['../plan.md', true],
  ['.gemini/plan.md', true],
  ['.claude/plan.md', false],
  ['plan.md', false],
])('the start says that %s cannot be marked: %s', (plan, isSaid) => {
  const warnings = acpHost('gemini').warnings(workerWith({ plan }), folder);
  expect(warnings.join().includes('may not mark the plan')).toBe(isSaid);
});

test.each([
  [['\n\nError: 401 Unauthorized'], '401 Unauthorized'],
  [['[API Error: 429]'], '429]'],
  [['Error: ', '429 Too', ' many requests'], '429 Too many requests'],
  [['API Error: ', 'Overloaded'], 'Overloaded'],
  [['Error: ', 'a was not defined, which I fixed.'], ''],
  [['The test said\n', 'Error: 404', ', which I fixed.'], ''],
])('in the pieces %j the error is %j', (pieces, error) => {
  const message = new FinalMessage(true);
  for (const piece of pieces) message.add(piece);
  expect(message.error).toBe(error);
});
