// Decides which changes of a restore are still to be made, and which would lose something.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { platform } from '../base/platform.js';
import { type Change, readBlobs } from './diff.js';
import { SUBMODULE } from './index-file.js';
import { manifestOf } from './manifest.js';
import { isIgnoreFile, obstacleAbove, onDisk, statOf, within } from './paths.js';
import { fieldsOf, gitFields, pathInput, type RawPath, rawPath, tryGit } from './run.js';
import type { Shadow } from './shadow.js';

export interface RestorePlan {
  changes: Change[];
  blocked: Change[];
  /** Files that an earlier run has deleted, though it may have left their folders. */
  deleted: RawPath[];
  /** Each file as it was when its bytes were compared. */
  seen: Map<RawPath, Stats | undefined>;
}

interface Ends {
  from: string;
  to: string;
  leaveAlone?: string[];
}

export async function planRestore(shadow: Shadow, ends: Ends, wanted: Change[]): Promise<RestorePlan> {
  const { cwd } = shadow;
  const deletions = wanted.filter(({ status }) => status === 'D').map(({ path }) => path);
  const wasThere = await unheldAt(shadow, ends, deletions);
  const unreadable = manifestOf(shadow, ends.from).leftOut.filter(([, why]) => why === 'unreadable');
  const isOutOfReach = within(unreadable.map(([path]) => path));

  const plan: RestorePlan = { changes: [], blocked: [], deleted: [], seen: new Map() };
  const blocked = new Set<Change>();
  const due: Change[] = [];
  for (const change of wanted) {
    const { status, path } = change;
    const stat = fileAt(cwd, path);
    const blob = stat && blobIdOf(cwd, path, stat, change.blob.length);
    if (status === 'D' && !stat && !isOutOfReach(path)) {
      plan.deleted.push(path);
      continue;
    }
    if (stat && blob === change.blob && hasMode(stat, change.mode)) continue;
    const isUnsaved = stat && blob !== change.oldBlob && blob !== change.blob;
    if (isUnsaved || isOutOfReach(path) || change.mode === SUBMODULE || (status === 'D' && wasThere(path)))
      blocked.add(change);
    plan.seen.set(path, stat);
    due.push(change);
  }

  const leaving = new Set(due.filter((each) => each.status === 'D' && !blocked.has(each)).map(({ path }) => path));
  for (const change of due) {
    const isInTheWay =
      !plan.seen.get(change.path) && !clears(cwd, obstacleAbove(cwd, change.path) ?? change.path, leaving);
    (blocked.has(change) || isInTheWay ? plan.blocked : plan.changes).push(change);
  }
  return plan;
}

/** Whatever is at a path, unless that is a folder or lies beyond a link. */
export function fileAt(top: string, path: RawPath): Stats | undefined {
  const stat = statOf(top, path);
  return stat?.isDirectory() === false && !obstacleAbove(top, path) ? stat : undefined;
}

/** A test for files that the target lacks, though they were there at the time or may well have been. */
async function unheldAt(shadow: Shadow, { from, to, leaveAlone = [] }: Ends, paths: RawPath[]) {
  const { leftOut, ignored, excludes, exact } = manifestOf(shadow, to);
  const known = [...leftOut.map(([path]) => path), ...ignored, ...leaveAlone.map(rawPath)];
  if (exact || paths.length === 0) return within(known);
  // The list of ignored files may have been out of date, so the rules of that time and of this one count too.
  return within([...known, ...(await ignoredIn(shadow, to, excludes, paths)), ...manifestOf(shadow, from).forced]);
}

/** Whether nothing but empty folders will be at a path, once these files have left. */
function clears(top: string, path: RawPath, leaving: Set<RawPath>): boolean {
  const stat = statOf(top, path);
  if (!stat?.isDirectory()) return !stat || leaving.has(path);
  return readdirSync(onDisk(top, path), 'latin1').every((name) => clears(top, `${path}/${name}`, leaving));
}

function hasMode(stat: Stats, mode: string): boolean {
  if (stat.isSymbolicLink() || mode === '120000') return stat.isSymbolicLink() && mode === '120000';
  return !platform.hasFileModes || (mode === '100755') === ((stat.mode & 0o100) !== 0);
}

const buffer = Buffer.allocUnsafe(2 ** 16);

/** The id that git would give a file, or nothing if it cannot be read. */
function blobIdOf(top: string, path: RawPath, stat: Stats, idLength: number): string | undefined {
  const hash = createHash(idLength === 40 ? 'sha1' : 'sha256');
  if (stat.isSymbolicLink()) {
    const target = readlinkSync(onDisk(top, path), 'buffer');
    return hash.update(`blob ${target.length}\0`).update(target).digest('hex');
  }
  if (!stat.isFile()) return undefined;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(onDisk(top, path), 'r');
    hash.update(`blob ${stat.size}\0`);
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      hash.update(buffer.subarray(0, size));
    return hash.digest('hex');
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** `excludes` is what the repository's info/exclude held at the time. */
async function ignoredIn(shadow: Shadow, tree: string, excludes: string, paths: RawPath[]): Promise<RawPath[]> {
  const rules = (await gitFields(['ls-tree', '-r', '-z', '--end-of-options', tree], shadow))
    .map((entry) => ({ blob: entry.split(/[ \t]/)[2] ?? '', path: entry.slice(entry.indexOf('\t') + 1) }))
    .filter(({ path }) => isIgnoreFile(path));
  const blobs = await readBlobs(
    shadow,
    rules.map(({ blob }) => blob),
  );
  const cwd = mkdtempSync(join(tmpdir(), 'ralph-'));
  try {
    // Later lines win, so the project's own rules go after these.
    writeFileSync(join(cwd, '.gitignore'), `${excludes}\n`);
    for (const { blob, path } of rules) {
      mkdirSync(onDisk(cwd, posix.dirname(path)), { recursive: true });
      appendFileSync(onDisk(cwd, path), blobs.get(blob) as Buffer);
    }
    // Without the dot, a name that starts with a colon would be read as a pattern.
    const how = { cwd, env: { ...shadow.env, GIT_WORK_TREE: cwd }, input: pathInput(paths.map((path) => `./${path}`)) };
    const { code, stdout, stderr } = await tryGit(['check-ignore', '--no-index', '--stdin', '-z'], how);
    if (code !== 0 && code !== 1) throw new Error(`git check-ignore failed: ${stderr}`);
    return fieldsOf(stdout).map((path) => path.slice(2));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
