import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export interface Invocation {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Buffer;
  timeout?: number;
  /** Output past this many bytes is dropped. */
  most?: number;
}

export interface Output {
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

/** Runs a program with no shell, and collects what it prints. */
export function runProgram(file: string, args: string[], { cwd, env, input, timeout, most = Infinity }: Invocation) {
  return new Promise<Output>((done, failed) => {
    const child = spawn(file, args, {
      cwd,
      env: env && { ...process.env, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      timeout,
      windowsHide: true,
    });
    const chunks: Buffer[] = [];
    let [size, stderr] = [0, ''];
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

export function findProgram(name: string, cwd: string): string | undefined {
  const folders = /[\\/]/.test(name) ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['', ...(process.env.PATHEXT ?? '.EXE;.CMD').split(';')] : [''];
  return folders.flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending))).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
