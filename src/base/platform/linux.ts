// Linux tells all about its processes in /proc, which is faster than `ps` and there in containers that lack it.
import { readdirSync, readFileSync } from 'node:fs';
import type { Platform, ProcessEntry, ProcessStatus } from '../platform.js';
import { monotonicClock } from './processor-clock.js';
import { unix } from './unix.js';

const INHIBIT = ['systemd-inhibit', '--what=idle:sleep', '--who=Ralph', '--why=A loop is running'];

export const linux: Platform = {
  ...unix,
  statusOf,
  listProcesses,
  processesWith,
  awakeClock: monotonicClock,
  keepAwakeCommand: (during = ['cat']) => [...INHIBIT, ...during],
};

function statusOf(pid: number): (ProcessStatus & ProcessEntry) | undefined {
  const stat = readProc(pid, 'stat');
  if (!stat) return undefined;
  // The program's name comes first, in brackets, and may hold spaces and brackets itself.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { pid, parent: Number(fields[1]), isZombie: fields[0] === 'Z', born: fields[19] ?? '' };
}

function listProcesses(): ProcessEntry[] {
  return allPids().flatMap((pid) => statusOf(pid) ?? []);
}

/** Reading an environment waits for its process, which may be stuck on a lost disk, so older ones are left alone. */
function processesWith(variable: string, born = '0'): number[] {
  const younger = allPids().filter((pid) => Number(statusOf(pid)?.born) >= Number(born));
  return younger.filter((pid) => `\0${readProc(pid, 'environ')}`.includes(`\0${variable}=`));
}

function allPids(): number[] {
  try {
    return readdirSync('/proc').map(Number).filter(Boolean);
  } catch {
    // A sandbox need not have /proc.
    return [];
  }
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // The process has ended, or is another user's.
    return '';
  }
}
