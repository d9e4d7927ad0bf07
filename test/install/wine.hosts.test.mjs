// The hook and the CLI on Node for Windows, under Wine, which has no git and no host.
// Run: RALPH_WINE=1 npm run test:hosts -- wine
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { needs } from '../support/needs.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;

describe.runIf(process.env.RALPH_WINE)('under Wine', { timeout: 300_000 }, () => {
  let home;
  let env;

  beforeAll(() => {
    home = fs.mkdtempSync(join(tmpdir(), 'ralph-'));
    env = {
      PATH: '/usr/bin:/bin',
      HOME: home,
      WINEPREFIX: join(home, 'wine'),
      WINEDEBUG: '-all',
      // Wine would offer to download .NET and a browser engine, and would write menu entries.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      // Wine 8 calls itself Windows 7.
      NODE_SKIP_PLATFORM_CHECK: '1',
    };
  });

  afterAll(() => {
    // This ends only the Wine of our own prefix.
    spawnSync('wineserver', ['--kill'], { env });
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });

  /** Node cannot use Unix pipes under Wine, so its streams are files. */
  function node(cwd, args, input = '') {
    const files = ['stdin', 'stdout', 'stderr'].map((name) => join(home, name));
    fs.writeFileSync(files[0], input);
    const stdio = files.map((file, index) => fs.openSync(file, index === 0 ? 'r' : 'w'));
    const { status } = spawnSync(needs('wine'), [needs('windows-node'), ...args], {
      cwd,
      env,
      stdio,
      timeout: 240_000,
    });
    for (const descriptor of stdio) fs.closeSync(descriptor);
    expect({ status, stderr: status === 0 ? '' : fs.readFileSync(files[2], 'utf8') }).toEqual({
      status: 0,
      stderr: '',
    });
    return fs.readFileSync(files[1], 'utf8');
  }

  function project(files) {
    const folder = fs.mkdtempSync(join(home, 'my project '));
    const write = (name, text) => {
      fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
      fs.writeFileSync(join(folder, name), text);
    };
    for (const [name, text] of Object.entries(files)) write(name, text);
    const entry = (name) => windowsPath(join(ROOT, 'dist/bin', name));
    const hook = (event) => {
      const input = JSON.stringify({ session_id: 'session-1', cwd: windowsPath(folder), ...event });
      const output = JSON.parse(node(folder, [entry('hook.js'), 'claude'], input));
      return { shown: output.systemMessage ?? output.reason, told: output.hookSpecificOutput?.additionalContext };
    };
    return {
      write,
      type: (name, text) =>
        hook({ hook_event_name: 'UserPromptExpansion', command_name: `ralph-wiggum:${name}`, command_args: text }),
      stop: (message) => hook({ hook_event_name: 'Stop', last_assistant_message: message, stop_hook_active: true }),
      status: () => JSON.parse(node(folder, [entry('ralph.js'), 'status', '--json'])),
    };
  }

  test('this is Node for Windows', () => {
    expect(node(home, ['-p', 'process.platform']).trim()).toBe('win32');
  });

  test('a cmd check fails and then passes, and a git.exe in the project is not run', () => {
    const box = project({
      'git.exe': 'not a program',
      'check.cmd': '@echo off\r\nif exist built.txt exit 0\r\necho Nothing is built in %OS%\r\nexit 3\r\n',
    });
    expect(box.type('ralph-loop', 'Build it --verify ".\\check.cmd"').shown).toMatch(
      /started.*ENOENT|started.*git is not installed/s,
    );
    expect(box.stop(COMPLETE).told).toMatch(/failed with exit code 3.*Nothing is built in Windows_NT/s);
    box.write('built.txt', '');
    box.stop(COMPLETE);
    expect(box.status()).toMatchObject(ended('completed', 'promise', 2));
  });

  test('--protect takes backslashes', () => {
    const box = project({ 'test/unit/a.js': 'original' });
    box.type('ralph-loop', 'Build it --protect test\\unit\\*.js');
    box.write('test/unit/a.js', 'changed');
    expect(box.stop(COMPLETE).told).toMatch(/Not done.*test\/unit\/a\.js/s);
    box.write('test/unit/a.js', 'original');
    box.stop(COMPLETE);
    expect(box.status()).toMatchObject(ended('completed', 'promise', 2));
  });

  test('a plan with CRLF line ends is worked through', () => {
    const plan = (first, second) => `# Plan\r\n\r\n- [${first}] Parse it\r\n- [${second}] Print it\r\n`;
    const box = project({ 'docs/plan.md': plan(' ', ' ') });
    expect(box.type('ralph', 'docs\\plan.md').told).toContain('Parse it');
    box.write('docs/plan.md', plan('x', ' '));
    expect(box.stop('One is done.').told).toContain('Print it');
    box.write('docs/plan.md', plan('x', 'x'));
    box.stop('Both are done.');
    expect(box.status()).toMatchObject({ status: 'completed', iteration: 2 });
  });
});
