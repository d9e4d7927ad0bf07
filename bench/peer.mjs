// Runs ralphy-cli, the tool that Ralph is compared with, and Ralph itself under the same conditions: on the real Claude
// Code, with loopback as the only network, in a process table of their own, and as a user other than root. The last is
// because ralphy-cli turns off Claude Code's permission checks, which Claude Code does not allow for root. Linux only.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { modelRelayWords, namespaceWords } from '../test/support/namespaces.mjs';
import { CLAUDE, ROOT, sandbox } from '../test/support/sandbox.mjs';
import { installPeer } from '../tools/install-packages.mjs';
import { howToInstall, locateProgram } from '../tools/programs.mjs';

const PROGRAMS = {
  ralph: join(ROOT, 'dist/bin/ralph.js'),
  ralphy: join(ROOT, 'tools/peer/node_modules/ralphy-cli/bin.js'),
};
const NOBODY = 65534;

/**
 * Runs `ralph` or `ralphy` once in a new sandbox, which takes `options`. It gives the milliseconds from start to exit,
 * the bytes sent to the model, and whatever `inspect(box, output)` returns. The sandbox belongs to another user
 * meanwhile, so a script should change files through the agent's tools.
 */
export async function runContestant(name, args, { inspect, ...options }) {
  if (name === 'ralphy') installPeer();
  const box = await sandbox({ name: 'project', ...options });
  try {
    putClaudeOnPath(box);
    const [file, ...words] = [...namespaceWords(locate), ...(await modelRelayWords(box, name)), ...ordinaryUserWords()];
    giveTo(box, NOBODY);
    const start = performance.now();
    const run = box.spawn(file, [...words, process.execPath, PROGRAMS[name], ...args], { input: '' });
    const { code, stdout, stderr } = await run.done;
    const ms = performance.now() - start;
    giveTo(box, 0);
    if (code !== 0) throw new Error(`${name} exited with ${code}: ${stdout}${stderr}`);
    return { ms, bytes: box.model.bytes, ...(await inspect?.(box, stdout)) };
  } finally {
    box.close();
  }
}

function locate(name) {
  const path = locateProgram(name);
  if (!path) throw new Error(`This benchmark needs Linux and ${name}. To get it, ${howToInstall(name)}.`);
  return path;
}

function putClaudeOnPath(box) {
  const folder = join(box.home, 'bin');
  mkdirSync(folder);
  symlinkSync(CLAUDE, join(folder, 'claude'));
  box.env.PATH = [folder, box.env.PATH].join(delimiter);
}

/** Root becomes nobody. Anyone else was root only to set up the namespaces, and becomes themselves again. */
function ordinaryUserWords() {
  if (process.getuid() === 0) return ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  return [locate('unshare'), `--map-user=${process.getuid()}`, `--map-group=${process.getgid()}`];
}

function giveTo(box, user) {
  if (process.getuid() === 0) execFileSync('chown', ['-hR', `${user}:${user}`, box.home]);
}
