// `git clean -x` and `git stash --all` take a loop's state and journal at once. Its vault keeps a spare.
import { existsSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { removeFile } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { namesIn, type Repository, repositoryOf } from '../base/locate.js';
import { privateFolderOf, privateRootOf } from '../base/private-folder.js';

/** The name says which folder the loop belongs to, since the state itself does not. */
const spareName = ({ top }: Repository, folder: string): string =>
  `spare-${encodeURIComponent(relative(top, folder)).slice(-200)}.md`;

export function spareFile(place: Place): string | undefined {
  const { dir, repository } = privateFolderOf(place);
  return repository && join(dir, spareName(repository, place.folder));
}

export function idsWithSpares(folder: string): string[] {
  const repository = repositoryOf(folder);
  if (!repository) return [];
  const [vaults, name] = [privateRootOf(repository), spareName(repository, folder)];
  return namesIn(vaults).filter((id) => existsSync(join(vaults, id, name)));
}

export function keepSpare(place: Place, state: string): void {
  const file = spareFile(place);
  if (!file) return;
  try {
    // Writing over a file makes some file systems wait for the disk, and writing a new one does not.
    removeFile(file);
    writeFileSync(file, state);
  } catch {
    // From inside a sandbox the git folder is read-only. The state itself has been written.
  }
}
