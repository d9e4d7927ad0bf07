// One snapshot of the files serves the stall check, the guards, the review cache and the checkpoints.

import { accessSync, constants, type Stats } from 'node:fs';
import { resolve } from 'node:path';
import { removeFile } from '../base/files.js';
import { textOf } from '../base/locate.js';
import { isPlaceholder } from '../base/placeholders.js';
import { type ChangedFiles, changedFiles, changedInNested, excludeFileOf, ignoredFiles } from './changed-files.js';
import { addFiles, dropFiles, withNewIndex } from './index-file.js';
import {
  blankManifest,
  keepManifest,
  type Manifest,
  type Omission,
  readIndexManifest,
  updatedModes,
  writeIndexManifest,
} from './manifest.js';
import { copyBorrowed } from './objects.js';
import { obstacleAbove, onDisk, statOf } from './paths.js';
import { headOf, readRef } from './refs.js';
import { GitFailure, git, gitFields, type RawPath, readable } from './run.js';
import { type Shadow, withoutBorrowing } from './shadow.js';

export interface Scan {
  tree: string;
  head: string | null;
  leftOut: Manifest['leftOut'];
  /** One for each file that is left out. */
  marks: string[];
  /** The size of the files that were read. */
  bytes: number;
}

/** A folder with no repository may be anything, such as a whole home folder. */
const MOST_LOOSE = { files: 20_000, bytes: 500 * 2 ** 20 };

const LARGE = 10 * 2 ** 20;

/** A scan that meets more than this, as the first of a large project does, leaves committed content to the repository. */
const MOST_COPIED = { files: 2000, bytes: 20 * 2 ** 20 };

/** A thorough scan also catches up with files that have become ignored, or are tracked in spite of being ignored. */
export async function scan(shadow: Shadow, thorough: boolean): Promise<Scan> {
  const manifest = readIndexManifest(shadow);
  try {
    if (manifest) return await scanChanges(shadow, manifest, thorough);
  } catch (error) {
    // The index is only a cache. It may be damaged.
    if (!(error instanceof GitFailure) || error.cutShort) throw error;
  }
  return withNewIndex(shadow, (empty) => scanChanges(empty, blankManifest(), true));
}

async function scanChanges(shadow: Shadow, before: Manifest, thorough: boolean): Promise<Scan> {
  const { cwd, repository } = shadow;
  const start = Date.now();
  const files = await changedFiles(shadow, thorough);
  // Git does not list a pipe or a socket that is not in the index.
  const special = before.leftOut.filter(([, why]) => why === 'special').map(([path]) => path);
  const stats = new Map([...files.changed].map((path) => [path, statOf(cwd, path)]));
  for (const path of special) if (statOf(cwd, path)?.isFile() === false) stats.set(path, statOf(cwd, path));

  const omissions = await omissionsAmong(shadow, stats);
  const kept = new Map(
    [...stats].filter(
      ([path, stat]) => stat?.isDirectory() === false && !omissions.has(path) && !isPlaceholder(path, stat),
    ),
  );
  const bytes = [...kept.values()].reduce((sum, stat) => sum + (stat?.size ?? 0), 0);
  if (!repository && (kept.size > MOST_LOOSE.files || bytes > MOST_LOOSE.bytes))
    throw new Error('outside a git repository it follows at most 20,000 files and 500 MB');
  for (const folder of files.repositories) omissions.set(folder, 'repository');
  for (const folder of files.unreadable) omissions.set(folder, 'unreadable');

  const gone = [...files.deleted, ...files.nowIgnored].map((path) => [path, undefined] as const);
  const manifest: Manifest = {
    ...before,
    leftOut: [...omissions].sort(),
    forced: files.forced ?? before.forced,
    excludes: textOf(excludeFileOf(shadow) ?? ''),
    ...updatedModes(cwd, before, new Map<RawPath, Stats | undefined>([...gone, ...kept]), start),
  };
  // Once the index has a change, no later scan looks at that file, so the manifest goes first.
  writeIndexManifest(shadow, manifest);
  const borrows = repository !== undefined && (kept.size > MOST_COPIED.files || bytes > MOST_COPIED.bytes);
  await updateIndex(borrows ? shadow : withoutBorrowing(shadow), files, new Set(kept.keys()));

  const [tree, head, marks, ignored] = await Promise.all([
    git(['write-tree', '--missing-ok'], withoutBorrowing(shadow)),
    repository && readRef(repository, 'HEAD'),
    Promise.all(manifest.leftOut.map(([path, omission]) => markOf(shadow, path, omission))),
    files.thorough ? ignoredFiles(shadow) : before.ignored,
  ]);
  if (borrows) await copyBorrowed(shadow, tree, head);
  if (files.thorough) writeIndexManifest(shadow, { ...manifest, ignored });
  keepManifest(shadow, tree, { ...manifest, ignored, exact: files.thorough });
  return { tree, head: head ?? null, leftOut: manifest.leftOut, marks, bytes };
}

async function updateIndex(shadow: Shadow, files: ChangedFiles, kept: Set<RawPath>): Promise<void> {
  const dropped = [...files.deleted, ...files.nowIgnored, ...files.changed].filter((path) => !kept.has(path));
  // A file that is plainly gone needs no process of its own.
  const plainlyGone = dropped.every((path) => !statOf(shadow.cwd, path) && !obstacleAbove(shadow.cwd, path));

  // Only this loop's driver writes the index, so a lock on it was left by one that was killed.
  removeFile(`${shadow.env.GIT_INDEX_FILE}.lock`);
  if (!plainlyGone) await dropFiles(dropped, shadow);
  await addFiles([...(plainlyGone ? dropped : []), ...kept], shadow);
}

/** Decides which files a snapshot leaves out, and still notices when one of them changes. */
async function omissionsAmong({ cwd, repository }: Shadow, files: Map<RawPath, Stats | undefined>) {
  const omissions = new Map<RawPath, Omission>();
  for (const [path, stat] of files) {
    if (!stat || stat.isSymbolicLink() || stat.isDirectory()) continue;
    if (!stat.isFile()) omissions.set(path, 'special');
    else if (!canRead(cwd, path)) omissions.set(path, 'unreadable');
    else if (stat.size > LARGE) omissions.set(path, 'large');
  }
  // A large file is kept if the repository holds it already, which it does not for those in Git LFS.
  if (repository && [...omissions.values()].includes('large')) {
    const tracked = await gitFields(['ls-files', '-z', '--', ':(exclude,attr:filter=lfs)', '.'], { cwd });
    for (const path of tracked) if (omissions.get(path) === 'large') omissions.delete(path);
  }
  return omissions;
}

/** A text that changes with the file, so that work on it counts as progress. */
async function markOf(shadow: Shadow, path: RawPath, omission: Omission): Promise<string> {
  const top = shadow.cwd;
  // Whatever passes through a pipe changes its time.
  if (omission === 'special') return path;
  if (omission !== 'repository') return markOfFile(top, path);
  const cwd = resolve(top, readable(path));
  const changed = changedInNested(shadow, cwd).catch(() => []);
  return [await headOf(cwd), ...(await changed).map((file) => markOfFile(cwd, file))].join('\n');
}

function markOfFile(top: string, path: RawPath): string {
  const stat = statOf(top, path);
  return `${path} ${stat?.size} ${stat?.mtimeMs}`;
}

function canRead(top: string, path: RawPath): boolean {
  try {
    accessSync(onDisk(top, path), constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
