// Finds the loops that can be seen from a folder.
import { join, relative } from 'node:path';
import { appendLines } from '../base/files.js';
import {
  foldersSeenFrom,
  namesIn,
  type Place,
  recordsRoot,
  registryOf,
  repositoryOf,
  stateFilesIn,
  textOf,
} from '../base/locate.js';
import { isOpen, type Loop } from '../loop/loop.js';
import { idsWithSpares } from './spare.js';
import { asItStands, DamagedState, MissingState, readStateFile, readStored, type Stored } from './state.js';

export interface Catalogue {
  /** Newest first. */
  loops: Stored[];
  damaged: (Place & { problem: string })[];
}

const ID = /^[a-z0-9]{8}$/;

export function listLoops(from: string, { all = false } = {}): Catalogue {
  const catalogue: Catalogue = { loops: [], damaged: [] };
  const add = (place: Place, read: () => Stored | undefined) => {
    try {
      const stored = read();
      if (stored && (all || isOpen(stored.loop))) catalogue.loops.push({ ...stored, loop: asItStands(stored.loop) });
    } catch (error) {
      if (error instanceof DamagedState) catalogue.damaged.push({ ...place, problem: error.message });
      else if (!(error instanceof MissingState)) throw error;
    }
  };
  for (const folder of foldersSeenFrom(from)) {
    const live = new Map(stateFilesIn(folder).map((name) => [idOf(name), join(folder, '.claude', name)]));
    for (const [id, file] of live) add({ id, folder }, () => readStateFile(file, { id, folder }));
    const known = new Set(all ? [...namesIn(recordsRoot(folder)), ...idsWithSpares(folder)] : []);
    const ended = [...known].filter((id) => ID.test(id) && !live.has(id));
    for (const id of ended) add({ id, folder }, () => readStored({ id, folder }));
  }
  catalogue.loops.sort((a, b) => startOf(b.loop) - startOf(a.loop));
  return catalogue;
}

export const openLoops = (from: string): Loop[] => listLoops(from).loops.map(({ loop }) => loop);

/** Lets the folder's loops be found from anywhere in the repository. The path is relative, so it survives a move. */
export function registerFolder(folder: string): void {
  const repository = repositoryOf(folder);
  if (!repository) return;
  const [list, entry] = [join(registryOf(repository), 'folders'), relative(repository.commonDir, folder)];
  if (!textOf(list).split('\n').includes(entry)) appendLines(list, [entry]);
}

export async function newId(): Promise<string> {
  const { customAlphabet } = await import('nanoid');
  return customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 8)();
}

const startOf = (loop: Loop): number => Date.parse(loop.started_at) || 0;

/** Other plugins use `ralph-loop.local.md`, with no id at all. */
const idOf = (name: string): string => name.replace(/^ralph-loop[-.]?|\.?local\.md$/g, '') || 'legacy';
