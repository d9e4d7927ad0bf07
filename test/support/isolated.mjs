// Runs a program with loopback as its only network and a process table of its own. A host's plugin commands need that,
// since they would otherwise look for updates and catalogues. Linux only.
import { needs } from './needs.mjs';

export const LINUX = process.platform === 'linux';

export function runIsolated(box, file, args, options) {
  const user = process.getuid() === 0 ? [] : ['--map-root-user'];
  const namespaces = [...user, '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const withLoopback = ['sh', '-c', '"$0" link set lo up && exec "$@"', needs('ip')];
  const command = [...namespaces, needs('tini'), '--', ...withLoopback, file, ...args];
  return box.spawn(needs('unshare'), command, { input: '', ...options }).done;
}
