import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { codeOf } from './errors.js';

/** A process id, with its start time where the system tells it, because ids are reused. */
export interface Process {
  pid: number;
  born?: string;
}

export function identify(pid: number): Process {
  const born = procStat(pid)?.born;
  return born ? { pid, born } : { pid };
}

export function isAlive({ pid, born }: Process): boolean {
  const stat = procStat(pid);
  if (stat) return stat.state !== 'Z' && (!born || stat.born === born);
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Kills a process that leads its own group, the group, and descendants that have left the group. */
export function killTree(pid: number): void {
  // An id can come from an edited state file. As groups, 0 and 1 would mean our own and every process there is.
  if (!(pid > 1)) return;
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  for (const member of familyOf(pid)) for (const target of [-member, member]) kill(target);
}

/** A process and its descendants. Windows does not list them. */
export function familyOf(pid: number): number[] {
  const family = new Set([pid]);
  const table = process.platform === 'win32' ? [] : parents();
  for (const member of family) for (const [child, parent] of table) if (parent === member) family.add(child);
  return [...family];
}

/** Kills what a finished process has left behind in its group. */
export const killGroup = (pid: number): void => (process.platform === 'win32' ? undefined : kill(-pid));

/** Turns Ctrl-C and its like into a signal while `work` runs, so that it can pause its loop and end its children. */
export async function catchingShutdown<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const [names, abort] = [['SIGINT', 'SIGTERM', 'SIGHUP'], (name: string) => controller.abort(name)];
  for (const name of names) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of names) process.off(name, abort);
  }
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function parents(): [child: number, parent: number][] {
  if (process.platform === 'linux') {
    const pids = readdirSync('/proc').map(Number).filter(Boolean);
    return pids.map((pid) => [pid, procStat(pid)?.parent ?? 0]);
  }
  const listing = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
  return [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}

function procStat(pid: number): { state?: string; parent: number; born?: string } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { state: fields[0], parent: Number(fields[1]), born: fields[19] };
  } catch {
    return undefined;
  }
}
