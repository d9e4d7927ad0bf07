// Nothing that a job starts outlives it, and no job outlives the process that started it.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { identify, isAlive, killTree } from '../../dist/base/process.js';
import { silence } from '../support/model.mjs';
import { needs } from '../support/needs.mjs';
import { envAs, runAs } from '../support/other-platform.mjs';
import { COMPLETE, project } from '../support/project.mjs';

const note = (name) =>
  `sh -c 'echo $$ > ${name}.tmp; mv ${name}.tmp ${name}; exec sleep 300' </dev/null >/dev/null 2>&1`;
const until = (name) => `while [ ! -e ${name} ]; do sleep 0.05; done`;
const ESCAPES = {
  nohup: `nohup ${note('nohup')} &`,
  setsid: `setsid ${note('setsid')} &`,
  forked: `( setsid sh -c "( $(cat forked.sh) & )" & );`,
};
const ESCAPE_ALL = `${Object.values(ESCAPES).join(' ')} ${Object.keys(ESCAPES).map(until).join('; ')}`;
const files = { 'forked.sh': 'sh fork.sh', 'fork.sh': note('forked'), 'escape.sh': ESCAPE_ALL };
const ANY_COMMAND = ['--', '--allowedTools', 'Bash'];

/** The process whose id is in this file. If the test fails, it is ended all the same. */
function processIn(box, name) {
  const found = identify(Number(box.read(name)));
  onTestFinished(() => found.born && isAlive(found) && killTree(found.pid));
  return found;
}

const escapedIn = (box) => Object.keys(ESCAPES).map((name) => processIn(box, name));

describe.runIf(process.platform === 'linux').each(['linux', 'darwin'])('as on %s', (name) => {
  const boxWith = (options) => {
    needs('ps');
    return project({ fakeHost: true, files, env: envAs(name), ...options });
  };

  test('what the agent left running has ended before the next iteration', async () => {
    const box = await boxWith();
    const alive = [];
    const look = (reply) => () => alive.push(escapedIn(box).map(isAlive)) && reply;
    box.model.script = [{ shell: 'sh escape.sh' }, look('One.'), look(COMPLETE)];
    expect(await box.ralph('run', 'Build it', ...ANY_COMMAND)).toMatchObject({ code: 0 });
    expect(alive).toEqual([Array(3).fill(true), Array(3).fill(false)]);
  });

  test('what a check left running ends with the check', async () => {
    const box = await boxWith({ script: [COMPLETE] });
    expect(await box.ralph('run', 'Build it', '--verify', 'sh escape.sh')).toMatchObject({ code: 0 });
    await expect.poll(() => escapedIn(box).filter(isAlive)).toEqual([]);
  });

  test("SIGKILL to the runner's whole group ends the host and what it started", async () => {
    const box = await boxWith({ script: [{ shell: 'sh escape.sh' }, silence] });
    const runner = box.startRalph(['run', 'Build it', ...ANY_COMMAND]);
    await box.untilRequests(2);
    const all = [identify(box.model.requests[1].body.pid), ...escapedIn(box)];
    expect(all.filter(isAlive)).toHaveLength(4);
    process.kill(-runner.pid, 'SIGKILL');
    await expect.poll(() => all.filter(isAlive)).toEqual([]);
  });

  test('SIGKILL to the runner ends a check, even one that has cleared its environment', async () => {
    const box = await boxWith({ script: [COMPLETE] });
    const runner = box.startRalph(['run', 'Build it', '--verify', `exec env -i PATH=/usr/bin:/bin ${note('check')}`]);
    await expect.poll(() => box.exists('check')).toBe(true);
    const check = processIn(box, 'check');
    runner.kill('SIGKILL');
    await expect.poll(() => isAlive(check)).toBe(false);
  });

  test("the end of one job leaves another job's processes alone", async () => {
    const box = await boxWith();
    const script = `
      const fs = require('fs'), { isAlive } = base('process');
      const run = (command) => base('job').supervise(base('shell-job').startShellJob(command, '.', {}, 'log'), { timeout: 60000, signal: new AbortController().signal });
      const alive = async () => { await base('clock').sleep(1500); return ['a', 'b'].map((name) => isAlive({ pid: Number(fs.readFileSync(name)) })); };
      const slow = run(${JSON.stringify(`setsid ${note('b')} & ${until('go')}`)});
      run(${JSON.stringify(`setsid ${note('a')} & ${until('a')}; ${until('b')}`)}).then(async () => {
        console.log(...(await alive()));
        fs.writeFileSync('go', '');
        await slow;
        console.log(...(await alive()));
      });`;
    expect(await runAs(name, script, { cwd: box.folder, env: { PATH: box.env.PATH } })).toBe('false true\nfalse false');
  });
});

test.runIf(process.platform === 'linux').each(['claude', 'codex'])(
  'the real %s ends with a killed runner, and so does its nohup',
  async (host) => {
    const box = await project({ script: [{ shell: `nohup ${note('nohup')} & ${until('nohup')}` }, silence] });
    const unrestricted = host === 'claude' ? ANY_COMMAND : ['--', '--sandbox', 'danger-full-access'];
    const runner = box.startRalph(['run', 'Build it', '--host', host, ...unrestricted]);
    await box.untilRequests(2);
    const children = readFileSync(`/proc/${runner.pid}/task/${runner.pid}/children`, 'utf8').match(/\d+/g);
    const all = [...children.map((pid) => identify(Number(pid))), processIn(box, 'nohup')];
    runner.kill('SIGKILL');
    await expect.poll(() => all.filter(isAlive)).toEqual([]);
    expect(box.model.requests).toHaveLength(2);
  },
);

test.skipIf(process.platform === 'win32')('on Windows, both streams of a check go to its output file', async () => {
  const box = await project({ files: { log: '' } });
  await runAs('win32', "base('shell-job').startShellJob('echo out; echo err >&2', '.', {}, 'log')", {
    cwd: box.folder,
  });
  expect(box.read('log')).toBe('out\nerr\n');
});
