// `git clean -x` and `git stash --all` take a loop's state and journal at once. Its vault keeps a spare.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { Place } from '../loop/loop.js';
import { removeFile } from './files.js';
import { namesIn, repositoryOf, vaultOf } from './locate.js';

/** The name says which folder the loop belongs to, since the state itself does not. */
export function spareFile(place: Place): string | undefined {
  const repository = repositoryOf(place.folder);
  if (!repository) return undefined;
  const folder = encodeURIComponent(relative(repository.top, place.folder)).slice(-200);
  return vaultOf(repository, place.id, `spare-${folder}.md`);
}

export function idsWithSpares(folder: string): string[] {
  const repository = repositoryOf(folder);
  return repository ? namesIn(vaultOf(repository)).filter((id) => existsSync(spareFile({ id, folder }) ?? '')) : [];
}

export function keepSpare(place: Place, state: string): void {
  const file = spareFile(place);
  if (!file) return;
  mkdirSync(dirname(file), { recursive: true });
  // Writing over a file makes some file systems wait for the disk, and writing a new one does not.
  removeFile(file);
  writeFileSync(file, state);
}

export function dropSpare(place: Place): void {
  const file = spareFile(place);
  if (file) removeFile(file);
}
