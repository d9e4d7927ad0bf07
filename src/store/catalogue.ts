// Finds the loops that can be seen from a folder.

import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { appendLines, removeFile, writeAtomically } from '../base/files.js';
import {
  foldersSeenFrom,
  liveFile,
  namesIn,
  type Place,
  recordsRoot,
  registryOf,
  repositoryOf,
  sessionFiles,
  stateFilesIn,
  textOf,
} from '../base/locate.js';
import { privateFolderOf, privateRootsOf } from '../base/private-folder.js';
import { isOpen, type Loop } from '../loop/loop.js';
import { DamagedFile } from './checked-json.js';
import { migrations } from './migrations/list.js';
import { asItStands, DamagedState, endedFile, MissingState, readStored, type Stored } from './read.js';
import { readRecord } from './record.js';

export interface Catalogue {
  /** Newest first. */
  loops: Stored[];
  damaged: (Place & { problem: string })[];
}

type Found = Place & { path?: string };

const ID = /^[a-z0-9]{8}$/;

export function listLoops(from: string, { all = false } = {}): Catalogue {
  const catalogue: Catalogue = { loops: [], damaged: [] };
  const folders = foldersSeenFrom(from);
  const live = folders.flatMap(liveIn).filter((place) => !isCopy(place));
  for (const { id, folder, path } of all ? [...live, ...endedBeside(live, folders, from)] : live) {
    try {
      const stored = readStored({ id, folder }, path);
      if (all || isOpen(stored.loop)) catalogue.loops.push({ ...stored, loop: asItStands(stored.loop) });
    } catch (error) {
      if (error instanceof DamagedState) catalogue.damaged.push({ id, folder, problem: error.message });
      else if (!(error instanceof MissingState)) throw error;
    }
  }
  catalogue.loops.sort((a, b) => startOf(b.loop) - startOf(a.loop));
  return catalogue;
}

export const openLoops = (from: string): Loop[] => listLoops(from).loops.map(({ loop }) => loop);

/** Lets the folder's loops be found from anywhere in the repository. The path is relative, so it survives a move. */
export function registerFolder(folder: string): void {
  const repository = repositoryOf(folder);
  if (!repository) return;
  const list = join(registryOf(repository), 'folders');
  const entry = relative(repository.commonDir, folder);
  if (!textOf(list).split('\n').includes(entry)) appendLines(list, [entry]);
}

export async function newId(): Promise<string> {
  const { customAlphabet } = await import('nanoid');
  return customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 8)();
}

function liveIn(folder: string): Found[] {
  return stateFilesIn(folder).map((name) => {
    // Other plugins use `ralph-loop.local.md`, with no id at all.
    const id = name.replace(/^ralph-loop[-.]?|\.?local\.md$/g, '') || 'legacy';
    return {
      id,
      folder,
      path: id === 'legacy' || name !== `ralph-loop-${id}.local.md` ? join(folder, '.claude', name) : undefined,
    };
  });
}

/** People copy or link `.claude` into a new worktree. The loops that come along still belong where they began. */
function isCopy(place: Place): boolean {
  const folder = recordedFolder(privateFolderOf(place).dir, place.folder);
  if (!folder || realpathSync(folder) === realpathSync(place.folder)) return false;
  const original = { id: place.id, folder };
  return existsSync(liveFile(original)) || existsSync(endedFile(original));
}

/** The loops that have no live state file, each one once. */
function endedBeside(live: Found[], folders: string[], from: string): Found[] {
  const withRecords = folders.flatMap((folder) => namesIn(recordsRoot(folder)).map((id) => ({ id, folder })));
  const seen = new Set(live.map(({ id }) => id));
  const takeOnce = ({ id }: Place) => {
    if (!ID.test(id) || seen.has(id)) return false;
    seen.add(id);
    return true;
  };
  // With one folder there is nothing to tell apart, which saves reading each record twice.
  const originals = folders.length > 1 ? withRecords.filter((place) => !isCopy(place)) : withRecords;
  const visible = originals.filter(takeOnce);
  return [...visible, ...onlyInGit(folders, from, seen).filter(takeOnce)];
}

/** The loops whose files in the working tree were cleaned away, or removed with their worktree. */
function onlyInGit(folders: string[], from: string, seen: Set<string>): Place[] {
  const roots = new Set(folders.flatMap((folder) => privateRootsOf(repositoryOf(folder))));
  const unseen = [...roots].flatMap((root) => namesIn(root).map((id) => ({ id, dir: join(root, id) })));
  return unseen
    .filter(({ id }) => !seen.has(id))
    .flatMap(({ id, dir }) => {
      const folder = recordedFolder(dir, from);
      if (folder) return [{ id, folder }];
      return folders.map((each) => ({ id, folder: each })).filter(migrations.version1().hasOldCopy);
    });
}

/** The history of a loop whose own folder is gone is reached from here. A damaged record is reported from here too. */
function recordedFolder(dir: string, from: string): string | undefined {
  try {
    const folder = readRecord(dir)?.loop.folder;
    return folder && (existsSync(folder) ? folder : from);
  } catch (error) {
    if (error instanceof DamagedFile) return from;
    throw error;
  }
}

const startOf = (loop: Loop): number => Date.parse(loop.started_at) || 0;

/** `sessionFiles` says what these files are for. */
/** The folder is stored as a relative path, so that a project can be moved, and a copy never drives the original's loop. */
export function bindSession({ id, folder }: Place, session: string): void {
  const file = sessionFiles(folder, session)[0] as string;
  writeAtomically(file, JSON.stringify({ id, folder: relative(dirname(file), folder) }));
}

export function loopOfSession(folder: string, session: string): Place | undefined {
  for (const file of sessionFiles(folder, session)) {
    const text = textOf(file);
    if (!text) continue;
    const place: Place = JSON.parse(text);
    return { id: place.id, folder: resolve(dirname(file), place.folder) };
  }
  return undefined;
}

export function unbindSession(folder: string, session: string): void {
  for (const file of sessionFiles(folder, session)) removeFile(file);
}
