// A lock is a folder holding one file that is named after its holder. Renaming a prepared folder into place takes it.
// A dead holder's file is removed by its own name, so two processes that both find it dead cannot unlock each other.
import { mkdirSync, readdirSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Refusal } from './errors.js';
import { removeFile } from './files.js';
import { identify, isAlive } from './process.js';

const LONGEST_WAIT_MS = 15_000;

export function withLock<T>(lock: string, work: () => T): T {
  const { pid, born = '' } = identify(process.pid);
  const holder = `${pid}-${born}`;
  const prepared = `${lock}-${holder}`;
  mkdirSync(prepared, { recursive: true });
  writeFileSync(join(prepared, holder), '');
  for (const deadline = Date.now() + LONGEST_WAIT_MS; !take(prepared, lock); ) {
    if (Date.now() > deadline) {
      release(prepared, holder);
      throw new Refusal(`Another Ralph process holds ${lock}. Try again, or delete that folder if none is running.`);
    }
    evictDead(lock);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 5);
  }
  try {
    return work();
  } finally {
    release(lock, holder);
  }
}

function take(prepared: string, lock: string): boolean {
  return tolerating(['ENOTEMPTY', 'EEXIST', 'EPERM'], () => renameSync(prepared, lock));
}

function evictDead(lock: string): void {
  tolerating(['ENOENT'], () => {
    const [holder = 'nobody'] = readdirSync(lock);
    const [pid, born] = holder.split('-');
    if (!isAlive({ pid: Number(pid), born })) release(lock, holder);
  });
}

function release(lock: string, holder: string): void {
  removeFile(join(lock, holder));
  // The next holder may have moved in already.
  tolerating(['ENOTEMPTY', 'EEXIST', 'ENOENT'], () => rmdirSync(lock));
}

function tolerating(codes: string[], attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (codes.includes(codeOf(error) ?? '')) return false;
    throw error;
  }
}
