// A lock is a folder holding one file that is named after its holder. Renaming a prepared folder into place takes it.
// A dead holder's file is removed by its own name, so two processes that both find it dead cannot unlock each other.
import { mkdirSync, readdirSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleepSync } from './clock.js';
import { codeOf, Refusal } from './errors.js';
import { removeFile } from './files.js';
import { namesIn } from './locate.js';
import { identify, isAlive } from './process.js';

const LONGEST_WAIT_MS = 15_000;

export function withLock<T>(lock: string, work: () => T): T {
  const holder = acquire(lock);
  try {
    return work();
  } finally {
    release(lock, holder);
  }
}

/** Holds the lock until `work` has settled. Waiting blocks the process, so `work` must not take the same lock. */
export async function withLockAsync<T>(lock: string, work: () => Promise<T>): Promise<T> {
  const holder = acquire(lock);
  try {
    return await work();
  } finally {
    release(lock, holder);
  }
}

/** Removes the locks in a folder whose holders have died, and what a process prepared before it was killed. */
export function removeDeadLocks(folder: string): void {
  for (const name of namesIn(folder)) {
    const preparer = /^lock-(\d+-\d*)$/.exec(name)?.[1];
    if (name === 'lock') evictDead(join(folder, name));
    else if (preparer && isDead(preparer)) release(join(folder, name), preparer);
  }
}

function acquire(lock: string): string {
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
    sleepSync(1 + Math.random() * 5);
  }
  return holder;
}

function take(prepared: string, lock: string): boolean {
  return tolerating(['ENOTEMPTY', 'EEXIST', 'EPERM'], () => renameSync(prepared, lock));
}

function evictDead(lock: string): void {
  tolerating(['ENOENT'], () => {
    const [holder = 'nobody'] = readdirSync(lock);
    if (isDead(holder)) release(lock, holder);
  });
}

function isDead(holder: string): boolean {
  const [pid, born] = holder.split('-');
  return !isAlive({ pid: Number(pid), born });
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
