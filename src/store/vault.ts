// A loop's vault holds what its gates rely on. It lies in the git folder, which no clone brings, `git clean` spares,
// and a sandboxed agent cannot write. A loop that began with no repository has only its records for that.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Place } from '../loop/loop.js';
import { type Repository, recordsOf, repositoriesAround, repositoryOf } from './locate.js';

export interface Vault {
  dir: string;
  repository?: Repository;
}

export const vaultsOf = ({ gitDir }: Repository): string => join(gitDir, 'ralph', 'loops');

export function createVault({ id, folder }: Place): void {
  const repository = repositoryOf(folder);
  if (repository) mkdirSync(join(vaultsOf(repository), id), { recursive: true });
}

export function vaultOf(place: Place): Vault {
  const vaults = repositoriesAround(place.folder).map((repository) => ({
    dir: join(vaultsOf(repository), place.id),
    repository,
  }));
  return vaults.find(({ dir }) => existsSync(dir)) ?? { dir: recordsOf(place) };
}
