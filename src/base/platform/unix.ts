// macOS and the BSDs, which have no /proc. What is asked of `ps` here, Linux's `ps` understands too.
import { resolve } from 'node:path';
import type { Platform, ProcessEntry, ProcessStatus } from '../platform.js';
import { processorClock } from './processor-clock.js';

export const unix: Platform = {
  hasProcessGroups: true,
  hasFileModes: true,
  shellReplacesItself: true,
  shellReadsLines: true,
  hasPowerShellTool: false,
  codexSandboxNeedsSetup: false,
  searchesWorkingFolder: false,
  limitsAppendHandles: false,
  busyFileCodes: [],
  statusOf,
  listProcesses,
  processesWith,
  kill,
  awakeClock: processorClock,
  programFiles,
  quote: (argument) => (/^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`),
  notifyCommand: (title, text) => ['notify-send', '--', title, text],
  keepAwakeCommand: () => [],
};

/** The text is an argument of the script and no part of it, so it needs no escaping. */
const NOTIFY_SCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

export const macos: Platform = {
  ...unix,
  notifyCommand: (title, text) => ['osascript', ...NOTIFY_SCRIPT.flatMap((line) => ['-e', line]), title, text],
  keepAwakeCommand: (during = ['cat']) => ['caffeinate', '-i', ...during],
};

function statusOf(pid: number): ProcessStatus | undefined {
  const [line = ''] = ps('-p', String(pid), '-o', 'state=', '-o', 'lstart=');
  const [state = '', ...date] = line.split(/\s+/);
  if (date.length === 0) return undefined;
  const started = Date.parse(`${date.join(' ')} UTC`);
  return Number.isNaN(started) ? undefined : { isZombie: state.startsWith('Z'), born: String(started / 1000) };
}

function listProcesses(): ProcessEntry[] {
  return ps('-A', '-o', 'pid=', '-o', 'ppid=').map((line) => {
    const [pid, parent] = line.split(/\s+/);
    return { pid: Number(pid), parent: Number(parent) };
  });
}

function processesWith(variable: string): number[] {
  // `e` puts the environment after the command, and `ww` keeps the line whole.
  return ps('axeww', '-o', 'pid=', '-o', 'command=')
    .filter((line) => line.includes(` ${variable}=`))
    .map((line) => Number.parseInt(line, 10));
}

function ps(...args: string[]): string[] {
  const { spawnSync }: typeof import('node:child_process') = require('node:child_process');
  // A start time must read the same in every process, whatever its language and time zone.
  const env = { LC_ALL: 'C', TZ: 'UTC0' };
  const { stdout } = spawnSync('/bin/ps', args, { env, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 10_000 });
  const lines = (stdout ?? '').split('\n').map((line) => line.trim());
  return lines.filter(Boolean);
}

function kill(pid: number): void {
  const group = -pid;
  for (const target of [group, pid]) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has ended already, or leads no group.
    }
  }
}

function programFiles(name: string, cwd: string): string[] {
  const folders = name.includes('/') ? ['.'] : (process.env.PATH ?? '').split(':');
  return folders.map((folder) => resolve(cwd, folder, name));
}
