// A job is a check or a headless host: a child in its own process group, which never outlives its time or its loop.
import type { ChildProcess } from 'node:child_process';
import type { Process } from '../loop/loop.js';
import { identify, killGroup, killTree } from './process.js';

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

export async function supervise(child: ChildProcess, { timeout, signal, onSpawn }: Supervision): Promise<Exit> {
  const exited = new Promise<number | string>((resolve, reject) => {
    child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
  });
  const { pid } = child;
  if (pid === undefined) return { code: await exited, timedOut: false };

  let timedOut = false;
  const kill = () => killTree(pid);
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, timeout);
  signal.addEventListener('abort', kill);
  try {
    if (signal.aborted) kill();
    onSpawn?.(identify(pid));
    return { code: await exited, timedOut };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', kill);
    killGroup(pid);
  }
}
