import { codeOf } from './errors.js';
import { platform } from './platform.js';

/** A process id, with its start time where the system tells it, because ids are reused. */
export interface Process {
  pid: number;
  born?: string;
}

/** Every lock asks who we are, and on macOS each asking starts a program. */
let self: Process | undefined;

export function identify(pid: number): Process {
  if (pid !== process.pid) return lookUp(pid);
  self ??= lookUp(pid);
  return self;
}

export function isAlive({ pid, born }: Process): boolean {
  if (pid === process.pid) return !born || born === identify(pid).born;
  if (!(pid > 0 && exists(pid))) return false;
  const status = platform.statusOf(pid);
  if (!status) return exists(pid);
  return !status.isZombie && (!born || status.born === born);
}

/** Kills a process that leads its own group, the group, and descendants that have left the group. */
export function killTree(pid: number): void {
  killTrees([pid]);
}

export function killTrees(pids: number[]): void {
  // An id can come from an edited state file. As groups, 0 and 1 would mean our own and every process there is.
  const roots = pids.filter((pid) => pid > 1);
  if (roots.length === 0) return;
  for (const member of familyOf(...roots)) platform.kill(member);
}

export function interruptProcess({ pid }: Process): void {
  try {
    process.kill(pid, 'SIGINT');
  } catch {
    // It has ended meanwhile.
  }
}

/** These processes and their descendants, where the system lists them. */
export function familyOf(...pids: number[]): number[] {
  const family = new Set(pids);
  const everyone = platform.listProcesses();
  for (const member of family) {
    for (const { pid, parent } of everyone) if (parent === member) family.add(pid);
  }
  return [...family];
}

/** Kills what a finished process has left behind in its group. */
export function killGroup(pid: number): void {
  if (platform.hasProcessGroups && pid > 1 && exists(-pid)) platform.kill(pid);
}

const SHUTDOWN_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Turns Ctrl-C and its like into a signal while `work` runs, so that it can pause its loop and end its children. */
export async function catchingShutdown<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (name: string) => controller.abort(name);
  for (const name of SHUTDOWN_SIGNALS) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SHUTDOWN_SIGNALS) process.off(name, abort);
  }
}

function lookUp(pid: number): Process {
  const born = platform.statusOf(pid)?.born;
  return born ? { pid, born } : { pid };
}

/** A negative id asks about a group. */
function exists(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
