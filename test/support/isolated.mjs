// Runs a program with loopback as its only network and a process table of its own. A host's plugin commands and the ACP
// agents need that, since they would otherwise look for updates and catalogues. Linux only.
import { spawnSync } from 'node:child_process';
import { namespaceWords } from './namespaces.mjs';
import { leaveOut, needs } from './needs.mjs';

export const LINUX = process.platform === 'linux';

export function runIsolated(box, file, args, options) {
  const [unshare, ...isolating] = isolation();
  return box.spawn(unshare, [...isolating, file, ...args], { input: '', ...options }).done;
}

/** The words to put before a command. Where the system allows no namespaces, the test is left out. */
export function isolation() {
  const [unshare, ...args] = namespaceWords(needs);
  const { status, stderr } = spawnSync(unshare, [...args, 'true'], { encoding: 'utf8' });
  if (status !== 0) leaveOut(`This system does not let unshare isolate a program (${stderr.trim()}).`);
  return [unshare, ...args];
}
