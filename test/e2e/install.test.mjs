// Installs the working tree outside the checkout, in each way that a user would, and runs a loop from there.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openCodex } from '../support/codex.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { CODEX, ROOT, WINDOWS } from '../support/sandbox.mjs';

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

test('from npm pack, on Claude Code and as a Codex plugin', SLOW, async () => {
  const plugin = installGlobally('packed', join(source, npm(source, 'pack', '--silent')));
  await expectWorkingInstall(plugin);

  const box = await project({ script: ['One.', COMPLETE] });
  for (const args of [
    ['marketplace', 'add', plugin],
    ['add', 'ralph-wiggum@ralph-wiggum'],
  ]) {
    expect(await box.spawn(CODEX, ['plugin', ...args], { input: '' }).done).toMatchObject({ code: 0 });
  }
  expect((await box.ralph('doctor', '--host', 'codex')).stdout.match(/^FIX.*/gm)).toEqual([
    expect.stringContaining('Trust them in Codex under /hooks'),
  ]);
  await (await openCodex(box)).say('$ralph-loop Build it');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  expect(await box.ralph('doctor', '--host', 'codex')).toMatchObject({ code: 0 });
});

test('from a git URL', SLOW, async () => {
  await expectWorkingInstall(installGlobally('fetched', `git+${pathToFileURL(source)}`));
});

test('from a clone and npm ci --ignore-scripts, which leaves at most 40 MB', SLOW, async () => {
  const clone = join(scratch, 'clone');
  git(scratch, 'clone', source, clone);
  npm(clone, 'ci', '--ignore-scripts');
  const onDisk = readdirSync(join(clone, 'node_modules'), { recursive: true }).map(
    (file) => Math.ceil(lstatSync(join(clone, 'node_modules', file)).size / 4096) * 4096,
  );
  expect(onDisk.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(40e6);
  await expectWorkingInstall(clone);
});
