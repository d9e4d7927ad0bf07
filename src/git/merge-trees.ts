// Carries a change from one pair of trees over to a third, without touching any file.

import { writeFileSync } from 'node:fs';
import { removeFile } from '../base/files.js';
import { type Change, changesBetween, readBlobs } from './diff.js';
import type { Entry } from './index-file.js';
import { inheritManifest } from './manifest.js';
import { parentsOf } from './paths.js';
import { gitFields, type RawPath, tryGit } from './run.js';
import { type Shadow, scratchFileOf } from './shadow.js';
import { storeBlob, treeWith } from './trees.js';

/** A change, as the trees before and after it. */
export interface TreeChange {
  from: string;
  to: string;
}

export interface Merged {
  tree: string;
  /** These files are as they were in the tree that the change was applied to. */
  conflicts: RawPath[];
}

/** Applies `change` to the tree `onto`, leaving the paths in `except` alone. Swap `from` and `to` to undo a change. */
export async function applyChange(
  shadow: Shadow,
  change: TreeChange,
  onto: string,
  except: RawPath[] = [],
): Promise<Merged> {
  const [wanted, others] = await Promise.all([
    changesBetween(shadow, change.from, change.to, false),
    changesBetween(shadow, change.from, onto, false),
  ]);
  const changedSince = new Map(others.map((other) => [other.path, other]));
  const clashes = folderClashes(others);
  const entries: Entry[] = [];
  const conflicts: RawPath[] = [];
  for (const own of wanted.filter(({ path }) => !except.includes(path))) {
    const other = changedSince.get(own.path);
    const merged = other ? await mergeFile(shadow, own, other) : own;
    if (merged && !clashes(own)) entries.push(merged);
    else conflicts.push(own.path);
  }
  const tree = await treeWith(shadow, onto, entries);
  inheritManifest(shadow, tree, [change.to, onto]);
  return { tree, conflicts };
}

/** Merges `own` into another version of its file. Returns nothing on a conflict, unless given names for its markers. */
export async function mergeFile(
  shadow: Shadow,
  own: Change,
  other: Omit<Entry, 'path'>,
  sides?: string[],
): Promise<Entry | undefined> {
  const { path, oldBlob, oldMode } = own;
  const mode = own.mode === oldMode ? other.mode : own.mode;
  if (own.blob === other.blob) return { path, mode, blob: own.blob };
  const blobs = await readBlobs(shadow, [other.blob, oldBlob, own.blob]);
  const versions = withLineEndsOfFirst([other.blob, oldBlob, own.blob].map((id) => blobs.get(id) as Buffer));
  if (own.status === 'D' && other.mode === oldMode && versions[0]?.equals(versions[1] as Buffer)) return own;
  const modes = sides && own.status === 'A' ? [own.mode, other.mode] : [oldMode, own.mode, other.mode];
  if (!modes.every((each) => each.startsWith('100'))) return undefined;

  const files = versions.map((bytes) => {
    const file = scratchFileOf(shadow);
    writeFileSync(file, bytes);
    return file;
  });
  try {
    const labels = sides?.flatMap((side) => ['-L', side]) ?? [];
    const { code, stdout } = await tryGit(['merge-file', '--stdout', '--quiet', ...labels, ...files], shadow);
    // Up to 127, the exit code counts the conflicts.
    if (code === null || code > (sides ? 127 : 0)) return undefined;
    return { path, mode, blob: await storeBlob(shadow, stdout) };
  } finally {
    files.forEach(removeFile);
  }
}

/** Git may have converted a file's line ends as it checked it out, which is no edit. */
function withLineEndsOfFirst(versions: Buffer[]): Buffer[] {
  const [first, old] = versions;
  if (versions.some((bytes) => bytes.includes(0)) || first?.includes('\r\n') === old?.includes('\r\n')) return versions;
  const end = first?.includes('\r\n') ? '\r\n' : '\n';
  return versions.map((bytes, at) =>
    at === 0 ? bytes : Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, end), 'latin1'),
  );
}

/** Git would let a new file silently replace a folder of the same name, and the other way round. */
function folderClashes(others: Change[]): (own: Change) => boolean {
  const files = new Set(others.filter(({ status }) => status !== 'D').map(({ path }) => path));
  const folders = new Set([...files].flatMap(parentsOf));
  return ({ status, path }) => status === 'A' && (folders.has(path) || parentsOf(path).some((each) => files.has(each)));
}

// Conflicts that are left in the files for an agent to resolve.

/** No project's own files hold markers with these names. */
const SIDES = ['what has landed', 'before your task', 'your task'];

/** Takes what `applyChange` made of `change`. The conflicts that it returns cannot be marked, as in a deleted file. */
export async function markConflicts(shadow: Shadow, change: TreeChange, merged: Merged): Promise<Merged> {
  if (merged.conflicts.length === 0) return merged;
  const wanted = await changesBetween(shadow, change.from, change.to, false);
  const others = await changesBetween(shadow, change.from, merged.tree, false);
  const entries = [];
  const conflicts: RawPath[] = [];
  for (const path of merged.conflicts) {
    const [own, other] = [wanted, others].map((changes) => changes.find((each) => each.path === path));
    const marked = own && other && (await mergeFile(shadow, own, other, SIDES));
    if (marked) entries.push(marked);
    else conflicts.push(path);
  }
  return { tree: await treeWith(shadow, merged.tree, entries), conflicts };
}

export function filesWithMarkers(shadow: Shadow, { from, to }: TreeChange): Promise<RawPath[]> {
  const marker = `^(<{7} ${SIDES[0]}|>{7} ${SIDES[2]})`;
  return gitFields(['diff-tree', '-r', '-z', '--name-only', '--diff-filter=AM', `-G${marker}`, from, to], shadow);
}
