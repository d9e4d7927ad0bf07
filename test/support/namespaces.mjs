// The words that give a command loopback as its only network, and a process table of its own. Linux only.
// This file does without the test runner, so that the benchmarks can use it.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

/** `locate` gives the path of a program in tools/programs.mjs. Inside, the command runs as root. */
export function namespaceWords(locate) {
  const user = process.getuid() === 0 ? [] : ['--map-root-user'];
  const namespaces = [...user, '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const withLoopback = ['sh', '-c', '"$0" link set lo up && exec "$@"', locate('ip')];
  const underInit = [locate('tini'), '--', ...withLoopback];
  return [locate('unshare'), ...namespaces, ...underInit];
}

/** The words that come next, for a command that must still reach the sandbox's scripted model. */
export async function modelRelayWords(box, name) {
  const port = new URL(box.model.url).port;
  const socket = join(box.home, `${name}.sock`);
  const relay = new Worker(join(import.meta.dirname, 'model-relay.mjs'), { workerData: { socket, port } });
  await once(relay, 'message');
  relay.unref();
  return [process.execPath, join(import.meta.dirname, 'isolated-agent.mjs'), socket, port];
}
