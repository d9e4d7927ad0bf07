// How each ACP agent is started, and how its errors are read.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { commandFor } from '../../dist/hosts/acp/command.js';
import { failureOfError } from '../../dist/hosts/acp/failures.js';
import { acpHost } from '../../dist/hosts/acp/host.js';
import { profileOf } from '../../dist/hosts/acp/profiles.js';
import { answerIn } from '../../dist/hosts/answer.js';

function inProject(host, { config, ...fields } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (config) writeFileSync(join(folder, 'opencode.jsonc'), config);
  const env = { XDG_CONFIG_HOME: folder, ...fields.env };
  const agent = { host, args: [], commands: [], readOnly: false, ...fields, env };
  const warnings = acpHost(host).warnings(agent, folder);
  return { ...commandFor(profileOf(host), agent, folder), warning: warnings.find((line) => /^Warning/.test(line)) };
}

test.each(['gemini', 'copilot', 'opencode', 'qwen'])('%s is made to ask, so there is no warning', (host) => {
  expect(inProject(host).warning).toBeUndefined();
});

test.each([
  ['gemini', { args: ['--yolo'] }, '--yolo'],
  ['qwen', { args: ['--approval-mode=auto'] }, '--approval-mode=auto'],
  ['copilot', { env: { COPILOT_ALLOW_ALL: 'true' } }, 'COPILOT_ALLOW_ALL'],
  ['opencode', { config: '{ "agent": { "build": { "permission": { "bash": "allow" } } } }' }, 'the agent build'],
])('%s with %j may not ask, which is said', (host, fields, cause) => {
  const { warning, args } = inProject(host, fields);
  expect([warning, args.includes('default')]).toEqual([expect.stringContaining(cause), false]);
});

test('a reviewer gets its model and provider, and no argument that grants anything', () => {
  const args = ['--yolo', '--auth-type', 'openai', '-m', 'small', '--allowed-tools', 'edit'];
  const given = inProject('qwen', { args, model: 'large', readOnly: true }).args.join(' ');
  expect(given).toMatch(
    /^--acp --auth-type openai --model=large --approval-mode default --safe-mode --exclude-tools \S+$/,
  );
});

test('OpenCode asks where its config allows, and still denies what that denies', () => {
  const permission = '{ "edit": { "*.lock": "deny", "src/*": "allow" }, "webfetch": "deny", }';
  const { env } = inProject('opencode', { config: `\uFEFF// Mine\r\n{ "permission": ${permission} }` });
  const rules = JSON.parse(env.OPENCODE_PERMISSION);
  expect(JSON.stringify(rules['edit*'])).toBe('{"*":"ask","*.lock":"deny","src/*":"ask"}');
  expect([rules['bash*'], rules['webfetch*']]).toEqual([{ '*': 'ask' }, { '*': 'deny' }]);
});

test.each(['null', '[', '"text"', '{ "permission": { "edit": null }, "agent": { "a": null } }'])(
  'OpenCode is made to ask whatever its config holds: %s',
  (config) => {
    expect(JSON.parse(inProject('opencode', { config }).env.OPENCODE_PERMISSION)['edit*']).toEqual({ '*': 'ask' });
  },
);

test.each([
  [401, '{"error":{"message":"No"}}', 'auth'],
  [400, 'API key not valid. Please pass a valid API key.', 'auth'],
  [-32000, 'Authentication required', 'auth'],
  [-32603, 'Internal error: Incorrect API key provided', 'auth'],
  [-32603, 'Internal error', 'auth', '401 No'],
  [403, 'Your credentials require a quota project', 'auth'],
  [429, 'Slow down', 'rate-limit'],
  [-32603, 'Rate limit reached for this key', 'rate-limit'],
  [429, 'You have exhausted your daily quota on this model.', 'usage-limit'],
  [-32603, 'Internal error', 'transient', '500 The key store is down'],
  [-32603, 'Connection refused after 404 ms', 'transient'],
  [-32603, "This model's maximum context length is 128000 tokens", 'bad-conversation'],
  [-32603, 'Insufficient balance', 'fatal'],
  [404, 'No such model', 'fatal'],
  [-32601, 'Method not found', 'fatal'],
])('the error %i, %j, is of the kind %s', (code, message, kind, details) => {
  const error = Object.assign(new Error(message), { code, data: { details } });
  expect(failureOfError(error, profileOf('qwen')).kind).toBe(kind);
});

test.each([
  ['{"a":{"b":1}}', { a: { b: 1 } }],
  ['It returns {"x": 1} now.\n```json\n{\n  "a": "}"\n}\n```\nThat is all.', { a: '}' }],
  ['It looks fine.', undefined],
])("a reviewer's answer is found in %j", (message, answer) => {
  expect(answerIn(message)).toEqual(answer);
});

test("OpenCode's reviewer keeps the project's provider, though another config file is named", () => {
  const config = '{ "model": "own/large", "provider": { "own": { "name": "Own" } }, "instructions": ["a.md"] }';
  const { env } = inProject('opencode', { config, readOnly: true, env: { OPENCODE_CONFIG: 'other.json' } });
  const content = JSON.parse(env.OPENCODE_CONFIG_CONTENT);
  expect([content.model, content.provider, content.instructions]).toEqual([
    'own/large',
    { own: { name: 'Own' } },
    undefined,
  ]);
});

test.each([
  ['no rule', () => ({}), false],
  ['a rule for the folder', (folder) => ({ [folder]: 'TRUST_FOLDER' }), true],
  ['a rule for the parent of a neighbour', (folder) => ({ [`${folder}-2`]: 'TRUST_PARENT' }), true],
  ['a nearer rule against it', (folder) => ({ [tmpdir()]: 'TRUST_FOLDER', [folder]: 'DO_NOT_TRUST' }), false],
])('Gemini CLI with %s either reads GEMINI.md, or the person is told', (_, rulesFor, isTrusted) => {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'GEMINI.md'), 'Mind the gap.');
  writeFileSync(join(folder, 'rules.json'), JSON.stringify(rulesFor(folder)));
  const env = { HOME: folder, GEMINI_CLI_TRUSTED_FOLDERS_PATH: join(folder, 'rules.json') };
  const agent = { host: 'gemini', args: [], commands: [], readOnly: false, env };
  const trust = commandFor(profileOf('gemini'), agent, folder).env.GEMINI_CLI_TRUST_WORKSPACE;
  const isTold = acpHost('gemini').warnings(agent, folder).join().includes('will not read GEMINI.md');
  expect([trust, isTold]).toEqual(isTrusted ? ['true', false] : [undefined, true]);
});
