import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OpenAgents } from '../../dist/engine/agents.js';
import { execArguments } from '../../dist/hosts/codex/arguments.js';
import { warnings, windowsSandboxProblem } from '../../dist/hosts/codex/sandbox.js';
import { project } from '../support/project.mjs';

const agent = (fields) => ({ host: 'claude', args: [], commands: [], readOnly: false, ...fields });

test('agents in two folders are each opened once, and keep their own model, environment and conversation', async () => {
  const boxes = await Promise.all([1, 2].map(() => project({ fakeHost: true, script: ['One.', 'Two.'] })));
  vi.stubEnv('RALPH_CLAUDE_PATH', boxes[0].env.RALPH_CLAUDE_PATH);
  onTestFinished(() => vi.unstubAllEnvs());
  const agents = new OpenAgents();
  const listener = { timeout: 60_000, signal: new AbortController().signal };
  const converse = async (box, index) => {
    const wanted = agent({ model: `model-${index}`, args: ['--model', 'other'], env: box.env });
    const opened = await agents.get(wanted, box.folder);
    const { memory } = await opened.prompt({ text: `Task ${index}` }, listener);
    expect(await agents.get({ ...wanted }, box.folder)).toBe(opened);
    expect(await opened.prompt({ text: 'Go on', memory }, listener)).toMatchObject({ message: 'Two.', tokens: 120 });
    const { text, body } = box.model.requests[1];
    expect([text, body.cwd]).toEqual([`Task ${index}\nOne.\nGo on`, box.folder]);
    expect(body.argv.slice(body.argv.indexOf('--model'))).toEqual(['--model', `model-${index}`]);
  };
  await Promise.all(boxes.map(converse));
  await agents.close();
});

test("Codex's reviewer gets the arguments that choose the provider, and none that grant anything", () => {
  const provider = ['--oss', '--local-provider=ollama', '-pwork', '-c', 'model_provider="x"'];
  const args = ['--add-dir', '/data', ...provider, '-s', 'danger-full-access'];
  const given = execArguments(agent({ args, readOnly: true })).join(' ');
  expect(given).toContain(`--skip-git-repo-check ${provider.join(' ')} --ephemeral --sandbox read-only`);
  expect(given).not.toMatch(/danger|add-dir/);
});

test.each([[['-s', 'read-only']], [['-c', 'sandbox_mode="read-only"']]])('Codex with %j is warned of', (args) => {
  expect(warnings(agent({ args }))).toEqual([expect.stringContaining('cannot change a file')]);
});

test.each([
  ['', [], true],
  ['[windows]\nother = 1\n[tools]\nsandbox = "x"\n', [], true],
  ['[windows]\n# sandbox = "elevated"\n', [], true],
  ['model = "x"\r\n[windows] # mine\r\n\r\nsandbox = "elevated"', [], false],
  ['windows = { sandbox = "elevated" }\n', [], false],
  ['', ['-c', 'windows.sandbox="unelevated"'], false],
  ['', ['--sandbox', 'danger-full-access'], false],
])('Codex on Windows with the config %j and %j is read-only: %s', (config, args, isReadOnly) => {
  const home = mkdtempSync(join(tmpdir(), 'ralph-'));
  vi.stubEnv('CODEX_HOME', home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  writeFileSync(join(home, 'config.toml'), config);
  expect(windowsSandboxProblem(args, true)).toEqual(
    isReadOnly ? expect.stringContaining('sandbox is set up') : undefined,
  );
  expect(windowsSandboxProblem(args, false)).toBeUndefined();
});
