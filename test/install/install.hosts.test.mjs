// Installs the working tree outside the checkout, in each way that a user would, and runs a loop from there.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openCodex } from '../support/codex.mjs';
import { LINUX, runIsolated } from '../support/isolated.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { CLAUDE, CODEX, ROOT, WINDOWS } from '../support/sandbox.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'ralph-install-'));
const source = join(scratch, 'source');
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function npm(cwd, ...args) {
  const { status, stdout, stderr } = spawn.sync('npm', [...args, '--prefer-offline', '--no-audit'], {
    cwd,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

function installGlobally(name, spec) {
  npm(scratch, 'install', '--global', '--prefix', join(scratch, name), spec);
  return join(scratch, name, WINDOWS ? '' : 'lib', 'node_modules/ralph-wiggum');
}

beforeAll(() => {
  for (const file of git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  }
  git(source, 'init');
  git(source, 'add', '--all');
  git(source, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--message', 'Source');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectWorkingInstall(plugin) {
  const box = await project({ files: { 'plan.md': '- [ ] a', 'keep.txt': '' } });
  box.plugin = plugin;
  box.model.script = [{ ralph: 'ralph_status' }, 'One.', box.edits({ 'plan.md': '- [x] a' }, 'Two.')];
  await box.type('/ralph plan.md --protect keep.txt');
  expect(box.told()[1]).toContain('is running');
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 2));
  expect(await box.ralph('doctor')).toMatchObject({ code: 0 });
}

const SLOW = { timeout: 400_000 };

const PLUGIN = 'ralph-wiggum@ralph-wiggum';

async function pluginCommand(box, host, ...args) {
  const { code, stdout, stderr } = await runIsolated(box, host, ['plugin', ...args]);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

test('from npm pack, on Claude Code, and as a Codex plugin that is then updated', SLOW, async () => {
  const plugin = installGlobally('packed', join(source, npm(source, 'pack', '--silent')));
  await expectWorkingInstall(plugin);
  if (!LINUX) return;

  const box = Object.assign(await project({ script: ['One.', COMPLETE] }), { plugin });
  const fixes = async () => (await box.ralph('doctor', '--host', 'codex')).stdout.match(/^FIX.*/gm);
  await pluginCommand(box, CODEX, 'marketplace', 'add', plugin);
  await pluginCommand(box, CODEX, 'add', PLUGIN);
  expect(await fixes()).toEqual([expect.stringContaining('Trust them in Codex under /hooks')]);
  const chat = await openCodex(box);
  await chat.say('$ralph-loop Build it');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  expect(await box.ralph('doctor', '--host', 'codex')).toMatchObject({ code: 0 });

  // Unless asked, Codex gives Interrupt and SessionEnd one second. It warns of a request for more than three.
  expect([Math.min(...chat.hooks.hooks.map(({ timeoutSec }) => timeoutSec)), chat.hooks.warnings]).toEqual([3, []]);

  appendFileSync(join(plugin, 'dist/bin/hook.js'), '// A later commit\n');
  expect(await fixes()).toEqual([expect.stringContaining(`Run: codex plugin add ${PLUGIN}`)]);
  await pluginCommand(box, CODEX, 'add', PLUGIN);
  expect(await fixes()).toBeNull();
});

test.runIf(LINUX)("as the README says, from a marketplace's URL, and any later commit is an update", SLOW, async () => {
  const box = await project({ files: { 'plan.md': '- [ ] a' } });
  const remote = join(box.home, 'remote');
  box.git('clone', '--quiet', source, remote);
  box.git('config', '--global', `url.${remote}.insteadOf`, 'https://127.0.0.1/ralph.git');
  // Claude Code runs npm itself. It has no network here, so it gets a cache that this install has filled.
  npm(remote, 'ci', '--ignore-scripts');
  const settings = ['cache', 'registry'].map((key) => `${key}=${npm(remote, 'config', 'get', key)}`);
  writeFileSync(join(box.home, '.npmrc'), [...settings, 'offline=true'].join('\n'));

  await pluginCommand(box, CLAUDE, 'marketplace', 'add', 'https://127.0.0.1/ralph.git');
  await pluginCommand(box, CLAUDE, 'install', PLUGIN);
  box.model.script = ['One.', box.edits({ 'plan.md': '- [x] a' }, 'Two.')];
  await box.type('/ralph plan.md', { plugin: false });
  expect(await box.status()).toMatchObject(ended('completed', 'checklist', 2));

  appendFileSync(join(remote, 'commands/help.md'), '\nWords from a later commit.\n');
  box.git('-C', remote, 'commit', '--all', '--message', 'Later');
  await pluginCommand(box, CLAUDE, 'marketplace', 'update', 'ralph-wiggum');
  await pluginCommand(box, CLAUDE, 'update', PLUGIN);
  expect(await box.type('/ralph-wiggum:help', { plugin: false })).toContain('Words from a later commit.');
});

test.runIf(LINUX)(
  'from a marketplace in a local clone, every way in names the command that mends it',
  SLOW,
  async () => {
    const box = await project({ script: [COMPLETE] });
    box.plugin = join(box.home, 'my clone');
    box.git('clone', '--quiet', source, box.plugin);
    await pluginCommand(box, CLAUDE, 'marketplace', 'add', box.plugin);
    await pluginCommand(box, CLAUDE, 'install', PLUGIN);

    const shown = await box.type('/ralph-loop Build it', { plugin: false });
    const [advice, fix] = /Ralph lacks .* local folder.* Run: (npm .*")/.exec(shown) ?? [shown];
    expect([fix, box.model.requests]).toEqual([expect.stringContaining(box.plugin), []]);
    const server = box.spawn(process.execPath, [join(box.plugin, 'dist/bin/mcp.js')], { input: '' });
    for (const outcome of [box.ralph('doctor'), server.done]) {
      expect(await outcome).toMatchObject({ code: 1, stderr: `${advice}\n` });
    }

    expect(spawn.sync(`${fix} --prefer-offline --no-audit`, { shell: true, cwd: box.folder }).status).toBe(0);
    await box.type('/ralph-loop Build it', { plugin: false });
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
  },
);

test.runIf(LINUX)(
  'claude plugin validate warns only that there is no version, which is what lets updates through',
  async () => {
    const report = await pluginCommand(await project(), CLAUDE, 'validate', source);
    const warnings = report.match(/^⚠.*\n+(?: .*\n)+/gm).flatMap((section) => section.match(/❯.*/g));
    expect(warnings.filter((warning) => !warning.includes('No version specified'))).toEqual([]);
    expect(report).toContain('Validation passed');
  },
);

test('from a git URL', SLOW, async () => {
  await expectWorkingInstall(installGlobally('fetched', `git+${pathToFileURL(source)}`));
});

test('from a clone and npm ci --ignore-scripts, which leaves at most 60 MB', SLOW, async () => {
  const clone = join(scratch, 'clone');
  git(scratch, 'clone', source, clone);
  npm(clone, 'ci', '--ignore-scripts');
  const onDisk = readdirSync(join(clone, 'node_modules'), { recursive: true }).map(
    (file) => Math.ceil(lstatSync(join(clone, 'node_modules', file)).size / 4096) * 4096,
  );
  expect(onDisk.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60e6);
  // A plugin install also holds the repository's own files.
  const files = readdirSync(clone, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/[\\/]\.git([\\/]|$)/.test(entry.parentPath))
    .map((entry) => lstatSync(join(entry.parentPath, entry.name)).size);
  expect(files.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60e6);
  await expectWorkingInstall(clone);
});
