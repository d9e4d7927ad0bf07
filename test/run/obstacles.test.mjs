// A full disk, a read-only project, closed output and a missing git, in the runner, the CLI and the hook.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { needs } from '../support/needs.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';

/** A project whose desktop notifications go to a file, and whose `sh` knows `ralph` and `hook`. */
async function watched(options) {
  const box = await project({ fakeHost: true, ...options });
  const bin = join(box.home, 'bin');
  const scripts = {
    'notify-send': 'echo "$@" >> "$HOME/notified"',
    ralph: `exec node "${box.plugin}/dist/bin/ralph.js" "$@"`,
    hook: `exec node "${box.plugin}/dist/bin/hook.js" claude < "$HOME/$1.json"`,
  };
  mkdirSync(bin);
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(bin, name), 0o755);
  }
  const slash = (name, command_args) => ({
    hook_event_name: 'UserPromptExpansion',
    command_name: `ralph-wiggum:${name}`,
    command_args,
  });
  const events = {
    start: slash('ralph-loop', 'Build it'),
    resume: slash('ralph-resume', ''),
    stop: { hook_event_name: 'Stop', last_assistant_message: 'One.' },
  };
  for (const [name, event] of Object.entries(events)) {
    writeFileSync(
      join(box.home, `${name}.json`),
      JSON.stringify({ session_id: 'session-1', cwd: box.folder, ...event }),
    );
  }
  box.env.PATH = `${bin}:${box.env.PATH}`;
  box.sh = (script) => box.spawn('sh', ['-c', script], { input: '' }).done;
  box.notified = () => (existsSync(join(box.home, 'notified')) ? readFileSync(join(box.home, 'notified'), 'utf8') : '');
  return box;
}

/** Runs a script with the project on a small disk that only the script can see. */
function onSmallDisk(box, script, skip) {
  const unshare = [needs('unshare'), '--user', '--map-root-user', '--mount'];
  if (spawnSync(unshare[0], [...unshare.slice(1), 'true']).status !== 0) skip('this system allows no mount namespace');
  const move =
    'cp -a . ../saved && mount -t tmpfs -o size=2m small "$PWD" && cd "$PWD" && cp -a ../saved/. . || exit 9';
  return box.spawn(unshare[0], [...unshare.slice(1), 'sh', '-c', `${move}\n${script}`], { input: '' }).done;
}

const OBSTACLES = [
  ['full', 'cat /dev/zero > filler 2>/dev/null', 'rm filler', 'Free some space'],
  ['read-only', 'mount -o remount,bind,ro "$PWD"', 'mount -o remount,bind,rw "$PWD"', 'Make it writable'],
];

describe.runIf(process.platform === 'linux')('on Linux', () => {
  describe.each(OBSTACLES)('a disk that is %s', (state, cause, cure, fix) => {
    const failure = `Ralph failed: the disk is ${state} \\(E\\w+`;

    test('stops the runner with the cause and what to type, which then works', async ({ skip }) => {
      const box = await watched({ script: [{ shell: cause }, 'One.', COMPLETE] });
      const script = `ralph run "Build it" --name n -- --allowedTools Bash; echo "exit $?"; ${cure}; ralph resume n`;
      const { stdout, stderr, code } = await onSmallDisk(box, script, skip);
      expect(stderr).toMatch(new RegExp(`^${failure}.*${fix}, then continue with ralph resume \\w+\\.\\n$`));
      expect([stdout, code]).toEqual([expect.stringMatching(/exit 1.*completed/s), 0]);
      await expect.poll(box.notified).toContain(`has stopped: the disk is ${state}`);
      expect(box.model.requests.filter(({ body }) => isAlive({ pid: body.pid }))).toEqual([]);
    });

    test('is named when a loop cannot start', async ({ skip }) => {
      const box = await watched();
      const { stdout, stderr } = await onSmallDisk(box, `${cause}; ralph run "Build it"; hook start`, skip);
      for (const said of [stderr, JSON.parse(stdout).reason]) {
        expect(said).toMatch(new RegExp(`^${failure}.*${fix}, then try again\\.\\n?$`));
      }
      expect(box.model.requests).toEqual([]);
    });

    test('ends the turn of a conversation with the cause and what to type, which then works', async ({ skip }) => {
      const box = await watched();
      const script = `hook start >/dev/null; ${cause}; hook stop; echo; ${cure}; hook resume`;
      const [stop, resume] = (await onSmallDisk(box, script, skip)).stdout.split('\n').map((line) => JSON.parse(line));
      expect(stop.systemMessage).toMatch(new RegExp(`^${failure}.*${fix}, then continue with /ralph-resume\\.$`));
      expect(JSON.stringify(stop)).not.toContain('[Ralph, iteration');
      expect(JSON.stringify(resume)).toContain('[Ralph, iteration');
      await expect.poll(box.notified).toContain(`has stopped: the disk is ${state}`);
    });
  });

  test.each([
    ['| true', 'its reader has closed it'],
    ['> /dev/full', 'the disk is full'],
  ])('a runner whose output goes %s says so, finishes, and notifies', async (redirection, cause) => {
    // This terminal would notify by itself, if the output reached it.
    const box = await watched({ script: ['One.', COMPLETE], env: { TERM_PROGRAM: 'iTerm.app' } });
    const { stderr } = await box.sh(`ralph run "Build it" ${redirection}`);
    expect(stderr).toMatch(new RegExp(`^Ralph cannot write its output: ${cause}.*ralph watch.*completed`, 's'));
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
    await expect.poll(box.notified).toMatch(/completed/);
    expect(box.notified()).toContain('cannot write its output');
  });

  test('another command fails with the cause, unless its reader has merely left', async () => {
    const box = await watched();
    expect(await box.sh('ralph list > /dev/full')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the disk is full'),
    });
    expect(await box.sh('ralph list | true')).toMatchObject({ code: 0, stderr: '' });
  });

  test('a hook whose answer is lost pauses its loop', async () => {
    const box = await watched();
    const { stderr } = await box.sh('hook start >/dev/null; hook stop | true');
    expect(stderr).toMatch(/^Ralph: The hook's answer could not be written: its reader.*\/ralph-resume\.\n$/);
    expect(await box.status()).toMatchObject({ status: 'paused' });
    await expect.poll(box.notified).toContain('has stopped');
  });
});

test('without git, the start hook says what is off and exits', async () => {
  const box = await project();
  box.env.PATH = join(box.home, 'tmp');
  expect((await box.command('ralph-loop', 'Build it')).systemMessage).toMatch(/started.*git is not installed/s);
});
