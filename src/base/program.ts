import { type ChildProcess, spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { namesIn } from './locate.js';
import { platform } from './platform.js';
import { familyOf, identify, interruptProcess, isAlive, killTrees, type Process } from './process.js';

export interface Invocation {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Buffer;
  timeout?: number;
  /** Output past this many bytes is dropped. */
  most?: number;
  /** Ends the program, and all that it has started. */
  signal?: AbortSignal;
  onSpawn?(program: Process): void;
}

export interface Output {
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

/** How long a program gets to obey SIGTERM, and its pipes to close once it has exited. */
const GRACE_MS = 2000;

/** Runs a program with no shell, and collects what it prints. */
export function runProgram(name: string, args: string[], how: Invocation) {
  const { cwd, env, input, timeout, most = Infinity, signal, onSpawn } = how;
  return new Promise<Output>((done, failed) => {
    signal?.throwIfAborted();
    const child = spawn(fileToSpawn(name, cwd), args, {
      cwd,
      env: env && { ...process.env, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    });
    limitWait(child, timeout);
    if (signal) endOnAbort(child, signal);
    if (child.pid) onSpawn?.(identify(child.pid));
    const chunks: Buffer[] = [];
    let size = 0;
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      if (size < most) chunks.push(chunk);
      size += chunk.length;
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(-20_000);
    });
    child.on('error', failed).on('close', (code) => {
      done({ code, stdout: Buffer.concat(chunks, Math.min(size, most)), stderr: stderr.trim() });
    });
    // A program that exits without reading its input says why through its exit code.
    child.stdin?.on('error', () => {}).end(input);
  });
}

export const findProgram = (name: string, cwd: string): string | undefined =>
  platform.programFiles(name, cwd).find(isExecutable);

/** Where a bare name would be looked for in the project first, only a whole path is safe. */
export function fileToSpawn(name: string, cwd: string): string {
  if (!platform.searchesWorkingFolder) return name;
  const runsWithoutShell = (file: string) => /\.(exe|com)$/i.test(file);
  const file = platform.programFiles(name, cwd).filter(runsWithoutShell).find(isExecutable);
  if (file) return file;
  throw Object.assign(new Error(`spawn ${name} ENOENT`), { code: 'ENOENT', syscall: `spawn ${name}`, path: name });
}

/** Node's own `timeout` option keeps its timer, and so this process, alive when the program could not start. */
function limitWait(child: ChildProcess, timeout: number | undefined): void {
  const timers: NodeJS.Timeout[] = [];
  const after = (ms: number, action: () => void) => timers.push(setTimeout(action, ms).unref());
  if (timeout) {
    after(timeout, () => child.kill());
    after(timeout + GRACE_MS, () => child.kill('SIGKILL'));
  }
  // A daemon that the program started, such as ssh's shared connection, may hold stderr open for hours.
  const closeStderr = () => child.stderr?.destroy();
  // Stdout is never cut off while the program may have succeeded, since a part would pass for the whole.
  const closeStdout = () => child.stdout?.destroy();
  child.on('exit', (code) => {
    after(GRACE_MS, closeStderr);
    if (code !== 0) after(GRACE_MS, closeStdout);
  });
  child.on('close', () => timers.forEach(clearTimeout));
}

/** A git hook is interrupted before it is killed, since one like lint-staged has files to put back. */
function endOnAbort(child: ChildProcess, signal: AbortSignal): void {
  function end(): void {
    const family = familyOf(child.pid ?? 0).map(identify);
    const kill = () => killTrees(family.filter(isAlive).map(({ pid }) => pid));
    if (platform.hasProcessGroups) family.forEach(interruptProcess);
    else kill();
    const timer = setTimeout(kill, GRACE_MS);
    child.on('close', () => {
      clearTimeout(timer);
      kill();
    });
  }
  if (child.pid === undefined) return;
  signal.addEventListener('abort', end);
  child.on('exit', () => signal.removeEventListener('abort', end));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A folder on the PATH need not be readable. */
export function programsIn(folder: string): string[] {
  try {
    return namesIn(folder);
  } catch {
    return [];
  }
}
