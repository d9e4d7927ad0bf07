// A loop's vault holds what its gates rely on. It lies in the git folder, which no clone brings, `git clean` spares,
// and a sandboxed agent cannot write. A loop that began with no repository has only its records for that.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Place } from './locate.js';
import { type Repository, recordsOf, repositoriesAround, repositoryOf } from './locate.js';

export interface PrivateFolder {
  dir: string;
  repository?: Repository;
}

export const privateRootOf = ({ gitDir }: Repository): string => join(gitDir, 'ralph', 'loops');

export function createPrivateFolder({ id, folder }: Place): void {
  const repository = repositoryOf(folder);
  if (repository) mkdirSync(join(privateRootOf(repository), id), { recursive: true });
}

export function privateFolderOf(place: Place): PrivateFolder {
  const vaults = repositoriesAround(place.folder).map((repository) => ({
    dir: join(privateRootOf(repository), place.id),
    repository,
  }));
  return vaults.find(({ dir }) => existsSync(dir)) ?? { dir: recordsOf(place) };
}
