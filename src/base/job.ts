// A job is a check or a headless host: a child in its own process group. Neither it nor anything that it starts
// outlives its time, its loop or the process that started it.

import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { platform } from './platform.js';
import { familyOf, identify, isAlive, killGroup, killTree, killTrees, type Process } from './process.js';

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

/** A job that must end is first interrupted, and has this long to report what it has done. */
export interface Grace {
  ms: number;
  onStop(): void;
}

const traces = new WeakMap<ChildProcess, Trace>();

/** Waiting costs a shell next to nothing. Node starts only if the last list was not empty. */
const SCRIPT = 'last=[]; while IFS= read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';
const END_JOBS = join(__dirname, '../bin/end-jobs.js');

const running = new Set<Trace>();
const marks: string[] = [];
let pipe: Socket | undefined;

/** RALPH_JOB tells Ralph's own hooks, in a host that Ralph started, to stay out of the way. */
export const jobOptions = (cwd: string, env: NodeJS.ProcessEnv = {}) => ({
  cwd,
  env: { ...process.env, ...env, RALPH_JOB: '1' },
  detached: platform.hasProcessGroups,
  windowsHide: true,
});

/** `spawn` starts the child with the options that it is given. Pass the child on to `supervise`. */
export function startJob<Child extends ChildProcess>(
  cwd: string,
  env: NodeJS.ProcessEnv,
  spawn: (options: ReturnType<typeof jobOptions>) => Child,
): Child {
  const trace = newTrace();
  watchJob(trace);
  try {
    const child = spawn(jobOptions(cwd, { ...env, [trace.variable]: '1' }));
    traces.set(child, trace);
    return child;
  } catch (error) {
    unwatchJob(trace);
    throw error;
  }
}

/** Waits for a job to exit, stops it when its time is up or the signal fires, and ends what it leaves behind. */
export async function supervise(child: ChildProcess, supervision: Supervision, grace?: Grace): Promise<Exit> {
  const { timeout, signal, onSpawn } = supervision;
  const trace = traces.get(child) ?? newTrace();
  const exited = new Promise<number | string>((resolve, reject) => {
    child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
  });
  if (child.pid === undefined) {
    unwatchJob(trace);
    return { code: await exited, timedOut: false };
  }
  // On macOS the start time takes a program of its own to learn, and this process may be killed meanwhile.
  trace.leader = { pid: child.pid };
  watchJob(trace);
  trace.leader = identify(child.pid);
  watchJob(trace);

  const { stop, finish } = stopperOf(child, child.pid, grace);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, timeout);
  signal.addEventListener('abort', stop);
  try {
    if (signal.aborted) stop();
    onSpawn?.(trace.leader);
    return { code: await exited, timedOut };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    finish();
    const hasExited = child.exitCode !== null || child.signalCode !== null;
    if (hasExited) endLeftovers(trace);
    else endJob(trace);
    unwatchJob(trace);
  }
}

function stopperOf(child: ChildProcess, pid: number, grace: Grace | undefined) {
  let descendants: Process[] = [];
  let deadline: NodeJS.Timeout | undefined;
  return {
    stop(): void {
      grace?.onStop();
      if (!grace || !platform.hasProcessGroups) {
        killTree(pid);
        return;
      }
      // Once it has gone, nothing says whose children they were.
      descendants = familyOf(pid).map(identify);
      child.kill('SIGINT');
      deadline ??= setTimeout(() => killTree(pid), grace.ms);
    },
    finish(): void {
      clearTimeout(deadline);
      killTrees(descendants.filter(isAlive).map((descendant) => descendant.pid));
    },
  };
}

/** If this process dies with jobs running, the file's time becomes that at which they were ended. */
export function touchAfterKill(file: string): void {
  marks.push(file);
  if (running.size > 0) sendList();
}

/** Has the job ended if this process dies. Call it again when the trace has changed. */
function watchJob(trace: Trace): void {
  running.add(trace);
  sendList();
}

function unwatchJob(trace: Trace): void {
  running.delete(trace);
  sendList();
}

function sendList(): void {
  // Without groups the job is not detached, and the system ends it with this process.
  if (!platform.hasProcessGroups) return;
  if (!pipe?.writable) pipe = startWatchdog();
  pipe?.write(`${JSON.stringify(running.size > 0 ? [marks, ...running] : [])}\n`);
}

function startWatchdog(): Socket | undefined {
  const watchdog = spawn('/bin/sh', ['-c', SCRIPT, 'ralph-watchdog', process.execPath, END_JOBS], {
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
    // A kill that is aimed at our whole group must miss it.
    detached: true,
  });
  // Jobs can run without a watchdog, and the next change to the list tries to start another.
  watchdog.on('error', () => {}).unref();
  const stdin = watchdog.stdin as Socket | undefined;
  return stdin?.on('error', () => {}).unref();
}

// A process can leave its parent, its group and its session, as `nohup`, `setsid` and daemons do, but it keeps its
// environment. So each job gets a variable of its own, and whatever has that variable is the job's.

/** What a job's processes can be found by. */
export interface Trace {
  variable: string;
  leader?: Process;
}

/** A process may fork between being found and being killed, so the search is repeated. */
const MOST_SEARCHES = 20;

/** The name is what differs, and not the value, so that a job inside a job carries the variables of both. */
function newTrace(): Trace {
  const unique = `${process.pid}_${Math.random().toString(36).slice(2)}`;
  return { variable: `RALPH_JOB_${unique.toUpperCase()}` };
}

/** Ends what a job has left behind, after its leader has exited. */
function endLeftovers({ variable, leader }: Trace): void {
  if (leader) killGroup(leader.pid);
  const killed = new Set<number>();
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const found = platform.processesWith(variable, leader?.born).filter((pid) => !killed.has(pid));
    if (found.length === 0) return;
    killTrees(found);
    for (const pid of found) killed.add(pid);
  }
}

/** Ends a job that may still be running, and all that it started. */
export function endJob(trace: Trace): void {
  if (trace.leader && isAlive(trace.leader)) killTree(trace.leader.pid);
  endLeftovers(trace);
}
