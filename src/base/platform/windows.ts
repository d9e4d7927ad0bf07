// Windows has no quick way to list processes. It ends a Node process's own children with it, and taskkill ends a tree.
import { isAbsolute, join, resolve } from 'node:path';
import type { Platform } from '../platform.js';
import { processorClock } from './processor-clock.js';

export const windows: Platform = {
  hasProcessGroups: false,
  hasFileModes: false,
  shellReplacesItself: false,
  shellReadsLines: false,
  hasPowerShellTool: true,
  codexSandboxNeedsSetup: true,
  searchesWorkingFolder: true,
  limitsAppendHandles: true,
  busyFileCodes: ['EPERM', 'EACCES', 'EBUSY'],
  statusOf: () => undefined,
  listProcesses: () => [],
  processesWith: () => [],
  kill,
  awakeClock: processorClock,
  programFiles,
  quote,
  notifyCommand: () => [],
  keepAwakeCommand,
};

function kill(pid: number): void {
  const { spawnSync }: typeof import('node:child_process') = require('node:child_process');
  // By its bare name, a taskkill.exe in the project would be run instead.
  const taskkill = systemProgram('taskkill.exe');
  spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true, timeout: 30_000 });
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // taskkill has ended it.
  }
}

function keepAwakeCommand(during?: string[]): string[] {
  // The commands that Ralph would give are for a Unix shell.
  if (during) return [];
  // 0x80000001 is ES_CONTINUOUS with ES_SYSTEM_REQUIRED, which holds for as long as the thread lives.
  const script = [
    `$api = '[DllImport("kernel32.dll")] public static extern int SetThreadExecutionState(int flags);'`,
    '(Add-Type -MemberDefinition $api -Name Power -Namespace Ralph -PassThru)::SetThreadExecutionState(0x80000001)',
    '[Console]::In.ReadToEnd()',
  ].join('; ');
  return [
    systemProgram('WindowsPowerShell\\v1.0\\powershell.exe'),
    '-NoProfile',
    '-NonInteractive',
    '-Command',
    script,
  ];
}

const systemProgram = (name: string): string => join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);

function programFiles(name: string, cwd: string): string[] {
  const endings = (process.env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';').filter(Boolean);
  // Beside `claude.cmd`, npm puts a `claude` with no ending, which only a Unix shell can run.
  const hasEnding = endings.some((ending) => name.toLowerCase().endsWith(ending));
  const names = hasEnding ? [name] : endings.map((ending) => name + ending);
  const folders = /[\\/]/.test(name) ? [cwd] : foldersOnPath();
  return folders.flatMap((folder) => names.map((each) => resolve(folder, each)));
}

/** An empty or relative entry would stand for the project's folder, where the agent can put a git.exe. */
function foldersOnPath(): string[] {
  const entries = (process.env.PATH ?? '').split(';');
  return entries.map((entry) => entry.replaceAll('"', '')).filter((entry) => isAbsolute(entry));
}

/** Double quotes are the only ones that cmd knows. Backslashes count as escapes only before one of them. */
function quote(argument: string): string {
  if (/^[\w+=:./\\-]+$/.test(argument)) return argument;
  return `"${argument.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + (mark && '\\"'))}"`;
}
