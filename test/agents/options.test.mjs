// Naming agents and allowing commands: --host, --reviewer, --fallback and --allow.
import { expect, test } from 'vitest';
import { agentsOf, reviewersOf } from '../../dist/engine/agents.js';
import { agentName, splitAgent } from '../../dist/loop/agent-name.js';
import { newLoop } from '../../dist/loop/loop.js';
import { defaults } from '../../dist/loop/options.js';
import { loosenings, powersOf } from '../../dist/loop/trust.js';
import { COMPLETE, ended, project } from '../support/project.mjs';

const runnerLoop = (settings) => newLoop({ id: 'a', folder: '/a', owner: { kind: 'runner' }, settings });
const modelOf = ({ body: { argv } }) => argv.filter((_, index) => argv[index - 1] === '--model').join();

test.each([
  ['codex', { host: 'codex' }],
  ['claude:opus[1m]', { host: 'claude', model: 'opus[1m]' }],
  ['opencode:ollama/qwen3:30b', { host: 'opencode', model: 'ollama/qwen3:30b' }],
  ['acp:my-agent --url a:b', { host: 'acp:my-agent --url a:b' }],
])('%s names an agent', (name, parts) => {
  expect(splitAgent(agentName.read(name))).toEqual(parts);
});

test.each(['claude:', ':opus', 'acp:', 'acp: ', 'claude:--yolo', 'claude opus', ''])('%j names none', (name) => {
  expect(agentName.read(name)).toBeUndefined();
});

test.each([
  [{ host: 'codex:small', reviewer: 'gemini' }, []],
  [{ host: 'acp:x' }, ['use --host acp:x']],
  [{ reviewer: 'acp:x' }, ['use --reviewer acp:x']],
  [{ fallback: ['codex', 'acp:x'] }, ['use --fallback codex', 'use --fallback acp:x']],
  [{ allow: ['npm *', 'rm *'] }, ['use --allow rm *']],
])('of %j, a person is needed to %j', (settings, powers) => {
  expect(powersOf({ ...defaults, ...settings }, { allow: ['npm *'] })).toEqual(powers);
});

test('an agent cannot change its judge', () => {
  expect(loosenings(defaults, { ...defaults, reviewer: 'claude:haiku' })).toHaveLength(1);
});

test("the person's arguments reach every agent on the loop's host, and none on another", () => {
  const settings = { host: 'claude:opus', host_args: ['--bare'], fallback: ['codex', 'claude:sonnet', 'codex'] };
  const summary = (agents) => agents.map(({ host, model, args }) => [host, model, ...args].join(' '));
  expect(summary(agentsOf(runnerLoop(settings)))).toEqual(['claude opus --bare', 'codex ', 'claude sonnet --bare']);

  const provider = { model: 'talked-to', args: ['--effort=high'] };
  const reviewer = (name) => summary(reviewersOf(runnerLoop({ ...settings, reviewer: name }), provider));
  expect(reviewer('codex:large')).toEqual(['codex large']);
  expect(reviewer('claude:haiku')).toEqual(['claude haiku --effort=high']);
});

test('a model is passed on, outlasts a resume, and is no part of the host in JSON', async () => {
  const box = await project({ fakeHost: true, script: ['Next.', 'Next.', COMPLETE] });
  await box.ralph('run', 'Build it', '--name=n', '--host=claude:a/b:c', '--max-iterations=1', '--', '--model', 'old');
  await box.ralph('resume', 'n', '--max-iterations=2');
  await box.ralph('resume', 'n', '--max-iterations=3', '--host=claude');
  expect(box.model.requests.map(modelOf)).toEqual(['a/b:c', 'a/b:c', 'old']);

  await box.ralph('run', 'Again', '--name=m', '--host=claude:opus');
  expect(await box.status('m')).toMatchObject({ status: 'completed', host: 'claude' });
});

test.each([
  [['--host', 'clod:opus'], '--host expects one of claude, codex'],
  [['--fallback', 'kodex'], '--fallback expects one of claude, codex'],
  [['--reviewer', 'opus'], '--reviewer expects one of claude, codex'],
  [['--host', 'claude:'], '--host expects HOST, HOST:MODEL or acp:COMMAND'],
  [['--fallback', 'codex', '--max-cost', '5'], '--fallback codex reports no cost'],
  [['--reviewer', 'codex', '--max-cost', '5'], '--reviewer codex reports no cost'],
  [['--fallback', 'acp:no-such-agent'], 'no-such-agent'],
])('%j is refused before any loop is made', async (args, message) => {
  const box = await project({ fakeHost: true });
  const { code, stderr } = await box.ralph('run', 'Build it', ...args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(await box.loops()).toEqual([]);
});

test.each([['run', 'Build it'], ['doctor']])("an agent's shell cannot have %s start a command", async (...words) => {
  const box = await project({ fakeHost: true });
  const args = [...words, '--host', 'acp:touch started'];
  const { stderr } = await box.startRalph(args, { env: { CLAUDECODE: '1' } }).done;
  expect(stderr).toContain('Only the person can');
  expect(box.exists('started')).toBe(false);
});

test("the config's patterns are shown, told and allowed", async () => {
  const script = [{ shell: `node -e "fs.writeFileSync('ran', '')"` }, COMPLETE];
  const box = await project({ fakeHost: true, script, files: { '.claude/ralph.yaml': 'allow:\n  - node *\n' } });
  await box.ralph('configure', '--trust');
  const { stdout } = await box.ralph('run', 'Build it');
  expect(stdout).toMatch(/Allowed +node \* \(config\)/);
  expect(box.told()[0]).toMatch(/These are allowed too.*\n- node \*/);
  expect(box.exists('ran')).toBe(true);
});

test('the advice on a denied command adds to --allow, and works', async () => {
  const script = ({ index }) => (index % 2 === 0 ? { shell: 'node -e 0' } : index < 4 ? 'Denied.' : COMPLETE);
  const box = await project({ fakeHost: true, script });
  const { stdout } = await box.ralph('run', 'Build it', '--allow', 'make *');
  const { id } = await box.status();
  expect(stdout).toMatch(new RegExp(`To allow it: ralph resume ${id} --allow .make \\*. --allow "node \\*"`));
  await box.ralph('resume', id, '--allow', 'make *', '--allow', 'node *');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  expect(box.told()[3]).toMatch(/requires approval/);
  expect(box.told()[5]).not.toMatch(/requires approval/);
});

test('a reviewer that was edited into the state file is shown before its command runs', async () => {
  const box = await project({ fakeHost: true, script: ['<blocked>Which port?</blocked>'] });
  await box.ralph('run', 'Build it', '--name', 'n', '--reviewer', 'claude:opus');
  box.write(box.stateFile(), box.read(box.stateFile()).replace('claude:opus', 'acp:touch started'));
  const { stderr } = await box.ralph('resume', 'n');
  expect(stderr).toContain('Someone has changed reviewer');
  expect(box.exists('started')).toBe(false);
});
