// Carries out the plan of a restore. Each file is written elsewhere and then renamed into place.
import * as fs from 'node:fs';
import { posix } from 'node:path';
import { codeOf } from '../base/errors.js';
import { removeFile, renameWhenFree } from '../base/files.js';
import type { Change } from './diff.js';
import { type Manifest, modesIn } from './manifest.js';
import { streamBlobs } from './objects.js';
import { obstacleAbove, onDisk, parentsOf, statOf } from './paths.js';
import { fileAt, type RestorePlan } from './restore-plan.js';
import type { RawPath } from './run.js';
import { type Shadow, scratchFileOf } from './shadow.js';

type Modes = ReturnType<typeof modesIn>;

/** Returns the changes that it did not make, because someone edited the file after the plan was made. */
export async function applyChanges(shadow: Shadow, plan: RestorePlan, target: Manifest): Promise<Change[]> {
  const { cwd } = shadow;
  const overtaken: Change[] = [];
  const unlessEdited = (change: Change, apply: () => void) => {
    if (stampOf(fileAt(cwd, change.path)) === stampOf(plan.seen.get(change.path))) apply();
    else overtaken.push(change);
  };
  const deletions = plan.changes.filter(({ status }) => status === 'D');
  const writes = plan.changes.filter(({ status }) => status !== 'D');
  for (const change of deletions) unlessEdited(change, () => fs.unlinkSync(onDisk(cwd, change.path)));
  removeEmptyFolders(cwd, [...plan.deleted, ...deletions.map(({ path }) => path)], writes);

  const [scratch, modes] = [scratchFileOf(shadow), modesIn(target)];
  const blobs = writes.map(({ blob }) => blob);
  let written = 0;
  try {
    removeFile(scratch);
    for await (const { bytes, last } of streamBlobs(shadow, blobs)) {
      fs.appendFileSync(scratch, bytes, { mode: 0o600 });
      if (!last) continue;
      const change = writes[written++] as Change;
      unlessEdited(change, () => install(cwd, change, scratch, modes));
      removeFile(scratch);
    }
  } finally {
    removeFile(scratch);
  }
  return overtaken;
}

const stampOf = (stat: fs.Stats | undefined): string => `${stat?.ino} ${stat?.size} ${stat?.mtimeMs}`;

function install(top: string, change: Change, scratch: string, modes: Modes): void {
  const { path } = change;
  for (const folder of parentsOf(path))
    if (!statOf(top, folder)?.isDirectory()) fs.mkdirSync(onDisk(top, folder), modes(folder, true) | 0o700);
  const present = statOf(top, path);
  if (present?.isDirectory()) removeFolders(top, path);
  const mode = permissionsFor(change, present, modes);
  const link = change.mode === '120000' ? fs.readFileSync(scratch) : undefined;
  const putFrom = (file: fs.PathLike) => {
    if (link) {
      fs.rmSync(file, { force: true });
      fs.symlinkSync(link, file);
    } else fs.chmodSync(file, mode);
    renameWhenFree(file, onDisk(top, path));
  };
  try {
    putFrom(scratch);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    // The git folder is on another disk. The name is fixed, so that a second run clears up after a killed one.
    const beside = onDisk(top, posix.join(posix.dirname(path), '.ralph-restore.tmp'));
    try {
      fs.rmSync(beside, { force: true });
      if (!link) fs.copyFileSync(scratch, beside);
      putFrom(beside);
    } finally {
      fs.rmSync(beside, { force: true });
    }
  }
}

/** No wider than the file was then, nor than it is now. */
function permissionsFor({ path, mode }: Change, present: fs.Stats | undefined, modes: Modes): number {
  const runs = mode === '100755';
  const then = modes(path, runs);
  if (!present?.isFile()) return then;
  const now = (present.mode & 0o666) | (runs ? (present.mode & 0o444) >> 2 : 0);
  return then & now;
}

/** A folder that is about to get a file stays, since a shell or an editor may be in it. */
function removeEmptyFolders(top: string, deleted: RawPath[], writes: Change[]): void {
  const needed = new Set(writes.flatMap(({ path }) => parentsOf(path)));
  const folders = [...new Set(deleted.flatMap(parentsOf))].filter((folder) => !needed.has(folder));
  for (const folder of folders.sort().reverse()) {
    if (!statOf(top, folder)?.isDirectory() || obstacleAbove(top, folder)) continue;
    try {
      fs.rmdirSync(onDisk(top, folder));
    } catch {
      // It holds other files, or is in use.
    }
  }
}

/** Removes a folder that holds nothing but folders. */
function removeFolders(top: string, path: RawPath): void {
  for (const name of fs.readdirSync(onDisk(top, path), 'latin1')) removeFolders(top, `${path}/${name}`);
  fs.rmdirSync(onDisk(top, path));
}
