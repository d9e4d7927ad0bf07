// Each platform's branch, run on whatever system this is. Linux's `ps` takes the same options as that of macOS.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { linux } from '../../dist/base/platform/linux.js';
import { macos, unix } from '../../dist/base/platform/unix.js';
import { windows } from '../../dist/base/platform/windows.js';
import { needs } from '../support/needs.mjs';
import { runAs } from '../support/other-platform.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

afterEach(() => vi.unstubAllEnvs());

function sleeper(env) {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { env, detached: true });
  onTestFinished(() => child.kill('SIGKILL'));
  return child;
}

/** A temporary folder with these shell scripts in it. */
function programs(scripts) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(scripts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(folder, name), 0o755);
  }
  return folder;
}

describe.runIf(process.platform === 'linux').each(Object.entries({ linux, macos }))(
  'processes on %s',
  (_, platform) => {
    test('a start time stays the same in any time zone and language, and ends with the process', async () => {
      needs('ps');
      const child = sleeper();
      const status = platform.statusOf(child.pid);
      expect(status).toMatchObject({ isZombie: false, born: expect.stringMatching(/^\d+$/) });
      vi.stubEnv('TZ', 'Asia/Tokyo');
      vi.stubEnv('LC_ALL', 'de_DE.UTF-8');
      expect(platform.statusOf(child.pid).born).toBe(status.born);
      platform.kill(child.pid);
      await once(child, 'exit');
      expect(platform.statusOf(child.pid)).toBeUndefined();
    });

    test('a process is listed with its parent, and found by its whole variable', async () => {
      needs('ps');
      const name = `MARK_${process.pid}`;
      const { pid } = sleeper({ PADDING: 'x'.repeat(20_000), [name]: '1' });
      sleeper({ [`${name}0`]: '1', [`X${name}`]: '1' });
      expect(platform.listProcesses()).toContainEqual(expect.objectContaining({ pid, parent: process.pid }));
      await expect.poll(() => platform.processesWith(name)).toEqual([pid]);
    });
  },
);

test.each(Object.entries({ linux, macos, windows }))('the clock of %s moves on', async (_, platform) => {
  const before = platform.awakeClock();
  await expect.poll(() => platform.awakeClock()).toBeGreaterThan(before);
});

test('a notification takes its text as an argument', () => {
  const text = '-x" & do shell script "y';
  expect(linux.notifyCommand('Ralph', text)).toEqual(['notify-send', '--', 'Ralph', text]);
  const [program, ...args] = macos.notifyCommand('Ralph', text);
  expect([program, ...args.slice(-2)]).toEqual(['osascript', 'Ralph', text]);
  expect(args.slice(0, -1).join()).not.toContain('shell');
  expect(windows.notifyCommand('Ralph', text)).toEqual([]);
});

test.each([
  ['--model=a', '--model=a'],
  ['Bash(npm *)', '"Bash(npm *)"'],
  ['say "hi"', '"say \\"hi\\""'],
  ['C:\\my dir\\', '"C:\\my dir\\\\"'],
  ['', '""'],
])('on Windows, %j is typed as %s', (argument, typed) => {
  expect(windows.quote(argument)).toBe(typed);
});

describe.skipIf(WINDOWS)('with stand-ins for programs', () => {
  test('a Unix shell reads a quoted argument back', () => {
    const argument = `it's "$HOME" \\ *`;
    expect(execFileSync('sh', ['-c', `printf %s ${unix.quote(argument)}`], { encoding: 'utf8' })).toBe(argument);
  });

  test("Windows runs the git on the PATH, and never the project's", async () => {
    const folder = programs({ 'git.exe': 'echo project', git: 'echo project', 'a b/git.exe': 'echo real' });
    const script = `base('program').runProgram('git', [], { cwd: '.' }).then((ran) => ran.stdout, (error) => error.code).then((text) => console.log(String(text).trim()))`;
    expect(await runAs('win32', script, { cwd: folder, env: { PATH: `;.;"${folder}/a b"` } })).toBe('real');
    expect(await runAs('win32', script, { cwd: folder, env: { PATH: ';.' } })).toBe('ENOENT');
  });

  test("Windows takes npm's claude.cmd, and not the shell script beside it", async () => {
    const folder = programs({ claude: '', 'claude.cmd': '' });
    const script = "for (const name of ['claude', 'claude.cmd']) console.log(base('program').findProgram(name, '/'))";
    const found = await runAs('win32', script, { env: { PATH: folder } });
    expect(found).toBe(`${folder}/claude.cmd\n${folder}/claude.cmd`);
  });

  test("Windows ends a job that runs out of time with the system's taskkill", async () => {
    const folder = programs({ 'System32/taskkill.exe': 'echo "$@" >> "$SystemRoot/asked"' });
    const script = `
      const { startJob, supervise } = base('job');
      const child = startJob('.', {}, (options) => require('child_process').spawn('/bin/sleep', ['60'], options));
      supervise(child, { timeout: 50, signal: new AbortController().signal }, { ms: 60000, onStop() {} })
        .then((exit) => console.log(JSON.stringify({ ...exit, pid: child.pid })));`;
    const { pid, timedOut } = JSON.parse(await runAs('win32', script, { env: { SystemRoot: folder } }));
    expect([timedOut, readFileSync(join(folder, 'asked'), 'utf8')]).toEqual([true, `/pid ${pid} /t /f\n`]);
  });

  test.each([
    ['win32', 'saved'],
    ['linux', 'EPERM'],
  ])('on %s, saving a file that is busy for a moment gives: %s', async (name, outcome) => {
    const script = `
      const fs = require('fs'), { renameSync } = fs;
      let refusals = 2;
      fs.renameSync = (...args) => { if (refusals-- > 0) throw { code: 'EPERM' }; renameSync(...args); };
      try { base('files').writeAtomically('a', 'saved'); console.log(fs.readFileSync('a', 'utf8')); }
      catch (error) { console.log(error.code); }`;
    expect(await runAs(name, script, { cwd: programs({}) })).toBe(outcome);
  });

  test.each(['darwin', 'freebsd'])('%s tells a process from an earlier one with its id', async (name) => {
    needs('ps');
    const script = `
      const { identify, isAlive } = base('process'), known = identify(${sleeper().pid});
      console.log(isAlive(known), isAlive({ ...known, born: '1' }), Math.abs(known.born - Date.now() / 1000) < 600);`;
    expect(await runAs(name, script)).toBe('true false true');
  });
});
