// A job is a check or a headless host: a child in its own process group, which never outlives its time or its loop.
import type { ChildProcess } from 'node:child_process';
import type { Process } from './process.js';
import { familyOf, identify, isAlive, killGroup, killTree } from './process.js';

export interface Supervision {
  timeout: number;
  signal: AbortSignal;
  onSpawn?(job: Process): void;
}

export interface Exit {
  /** The exit code, or the signal that ended it. */
  code: number | string;
  timedOut: boolean;
}

/** RALPH_JOB tells Ralph's own hooks, in a host that Ralph started, to stay out of the way. */
export const jobOptions = (cwd: string, env: NodeJS.ProcessEnv = {}) => ({
  cwd,
  env: { ...process.env, ...env, RALPH_JOB: '1' },
  detached: process.platform !== 'win32',
  windowsHide: true,
});

/** With `grace`, a job that must end is first interrupted, and has that long to say its last words. */
export async function supervise(
  child: ChildProcess,
  { timeout, signal, onSpawn }: Supervision,
  grace?: { ms: number; onStop(): void },
): Promise<Exit> {
  const exited = new Promise<number | string>((resolve, reject) => {
    child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
  });
  const { pid } = child;
  if (pid === undefined) return { code: await exited, timedOut: false };

  let [timedOut, family] = [false, [] as Process[]];
  const stop = () => {
    grace?.onStop();
    if (!grace || process.platform === 'win32') return killTree(pid);
    // Once it has gone, nothing says whose children they were.
    family = familyOf(pid).map(identify);
    child.kill('SIGINT');
    timers.push(setTimeout(() => killTree(pid), grace.ms));
  };
  const timers = [
    setTimeout(() => {
      timedOut = true;
      stop();
    }, timeout),
  ];
  signal.addEventListener('abort', stop);
  try {
    if (signal.aborted) stop();
    onSpawn?.(identify(pid));
    return { code: await exited, timedOut };
  } finally {
    timers.forEach(clearTimeout);
    signal.removeEventListener('abort', stop);
    killGroup(pid);
    for (const member of family.filter(isAlive)) killTree(member.pid);
  }
}
