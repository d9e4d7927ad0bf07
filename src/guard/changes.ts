// The change between two snapshots, with paths as seen from the loop's folder.
import { join, relative } from 'node:path';
import type { Place } from '../base/locate.js';
import { type Change, changesBetween, readBlobs } from '../git/diff.js';
import { type RawPath, readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { pathsIn } from '../git/trees.js';
import type { Edit } from './finding.js';

export interface FileChange extends Change {
  /** `path` and `from`, from the loop's folder. */
  local: string;
  localFrom: string;
}

export async function localChanges(place: Place, from: string, to: string, renames: boolean): Promise<FileChange[]> {
  const shadow = shadowOf(place);
  const local = (path: RawPath) => localPath(place, shadow, path);
  const changes = await changesBetween(shadow, from, to, renames);
  return changes.map((change) => ({ ...change, local: local(change.path), localFrom: local(change.from) }));
}

export async function localPaths(place: Place, tree: string): Promise<string[]> {
  const shadow = shadowOf(place);
  return (await pathsIn(shadow, tree)).map((path) => localPath(place, shadow, path));
}

/** The text on both sides of each change, in the same order. */
export async function editsOf(place: Place, changes: FileChange[]): Promise<Edit[]> {
  if (changes.length === 0) return [];
  const ids = changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]);
  const blobs = await readBlobs(shadowOf(place), ids);
  const side = (path: string, blob: string) => ({ path, text: textIn(blobs.get(blob)) });
  return changes.map((change) => ({
    before: change.status === 'A' ? undefined : side(change.localFrom, change.oldBlob),
    after: change.status === 'D' ? undefined : side(change.local, change.blob),
  }));
}

/** The texts of those of `paths` that `tree` holds. */
export async function textsIn(place: Place, tree: string, paths: string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const shadow = shadowOf(place);
  const nameOf = (path: string) => `${tree}:${slashed(relative(shadow.cwd, join(place.folder, path)))}`;
  const inside = paths.filter((path) => !nameOf(path).includes(':..'));
  const blobs = await readBlobs(shadow, inside.map(nameOf));
  const texts = inside.map((path) => [path, textIn(blobs.get(nameOf(path)))] as const);
  // A folder or a compiled program is not text.
  return new Map(texts.filter(([, text]) => text && !text.includes('\0')));
}

const localPath = ({ folder }: Place, { cwd }: Shadow, path: RawPath): string =>
  slashed(relative(folder, join(cwd, readable(path))));

const slashed = (path: string): string => path.replaceAll('\\', '/');

const textIn = (blob: Buffer | undefined): string => String(blob ?? '').replaceAll('\r\n', '\n');
