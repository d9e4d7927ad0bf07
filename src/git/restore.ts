// Puts files back from one snapshot to another.
import { chmodSync, mkdirSync, readdirSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { type Change, changesBetween, readBlobs } from './diff.js';
import { ignoredIn, isIgnoreFile } from './past-ignores.js';
import { onDisk, type RawPath } from './run.js';
import type { Shadow } from './shadow.js';
import { statOf } from './snapshot.js';

export interface Restoration {
  changes: Change[];
  /** Files that stay as they are, because the target ignored them, or something that `present` does not hold is in the way. */
  blocked: Change[];
}

const BATCH = 200;

export async function planRestoration(shadow: Shadow, present: string, target: string): Promise<Restoration> {
  const all = await changesBetween(shadow, present, target, false);
  const leaving = new Set(all.filter(({ status }) => status === 'D').map(({ path }) => path));
  // The target lacks a file that was ignored at the time, though it may well have been there.
  if (all.some(({ path }) => isIgnoreFile(path)))
    for (const path of await ignoredIn(shadow, target, [...leaving])) leaving.delete(path);
  const clears = (path: RawPath): boolean => {
    const stat = statOf(shadow.cwd, path);
    if (!stat?.isDirectory()) return !stat || leaving.has(path);
    return readdirSync(onDisk(shadow.cwd, path), 'latin1').every((name) => clears(`${path}/${name}`));
  };
  const isBlocked = ({ status, path }: Change) => {
    const obstacle = parentsOf(path).find((parent) => statOf(shadow.cwd, parent)?.isDirectory() === false);
    return status === 'D' ? !leaving.has(path) : status === 'A' && !clears(obstacle ?? path);
  };
  return { changes: all.filter((change) => !isBlocked(change)), blocked: all.filter(isBlocked) };
}

export async function restore(shadow: Shadow, changes: Change[]): Promise<void> {
  const { cwd } = shadow;
  for (const { path } of changes.filter(({ status }) => status === 'D')) {
    unlinkSync(onDisk(cwd, path));
    for (const parent of parentsOf(path).reverse()) {
      if (readdirSync(onDisk(cwd, parent)).length === 0) rmdirSync(onDisk(cwd, parent));
    }
  }
  const writes = changes.filter(({ status }) => status !== 'D');
  for (let at = 0; at < writes.length; at += BATCH) {
    const batch = writes.slice(at, at + BATCH);
    const blobs = await readBlobs(
      shadow,
      batch.map(({ blob }) => blob),
    );
    for (const change of batch) put(cwd, change, blobs.get(change.blob) as Buffer);
  }
}

function put(top: string, { path, mode }: Change, content: Buffer): void {
  const [file, stat] = [onDisk(top, path), statOf(top, path)];
  if (stat) clear(top, path);
  mkdirSync(onDisk(top, parentsOf(path).at(-1) ?? ''), { recursive: true });
  if (mode === '120000') {
    symlinkSync(content, file);
    return;
  }
  const runs = mode === '100755';
  writeFileSync(file, content, { mode: runs ? 0o777 : 0o666 });
  // Git records only whether a file can be run. The other bits stay as they are, so a private file stays private.
  if (stat?.isFile()) chmodSync(file, (stat.mode & 0o666) | (runs ? (stat.mode & 0o444) >> 2 : 0));
}

/** Removes a file, or a folder that holds nothing but folders. */
function clear(top: string, path: RawPath): void {
  const isFolder = statOf(top, path)?.isDirectory();
  for (const name of isFolder ? readdirSync(onDisk(top, path), 'latin1') : []) clear(top, `${path}/${name}`);
  (isFolder ? rmdirSync : unlinkSync)(onDisk(top, path));
}

const parentsOf = (path: RawPath): RawPath[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
