// A checkpoint is a ref to a tree, not to a commit, so that it stays out of `git log --all`.
import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { namesIn, type Place, type Repository, repositoryOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { isAlive } from '../base/process.js';
import { areWhole, missingObjects } from './objects.js';
import { hasReftable, readRef, writeRef } from './refs.js';
import { git, lineInput } from './run.js';
import { NO_HOOKS, type Shadow, scratchFileOf, shadowOf } from './shadow.js';

/** Not a checkpoint: it moves, and holds the files that the loop last saw between two checkpoints. */
export const LATEST = 'latest';

export const refOf = ({ id }: Place, name: string | number = ''): string => `refs/ralph/${id}/${name}`;

/**
 * Keeps a tree that has just been scanned. An iteration that is run again after a crash takes its name over, and the
 * tree that had the name stays as `NAME-was-ID`.
 */
export async function keepCheckpoint(place: Place, name: string | number, tree: string): Promise<void> {
  const shadow = shadowOf(place);
  const { repository, shared } = shadow;
  if (!shared || !repository) return;
  const write = (as: string | number, object: string) =>
    writeRef(repository, refOf(place, as), object, scratchFileOf(shadow));
  const earlier = await readRef(repository, refOf(place, name));
  if (earlier === tree) return;
  if (earlier && name !== LATEST) await write(`${name}-was-${earlier.slice(0, 8)}`, earlier);
  await write(name, tree);
}

/** The trees that have a ref, by name. They outlast the loop's journal. */
export async function keptCheckpoints(place: Place): Promise<Map<string, string>> {
  const listing = await listRefs(place, '%(refname:lstrip=3) %(objectname)');
  const refs = listing.map((line) => line.split(' ') as [string, string]);
  return new Map(refs.filter(([name]) => name !== LATEST));
}

export async function dropCheckpoints(place: Place, except: string[] = []): Promise<void> {
  removeRefLocks(place);
  const names = (await listRefs(place, '%(refname:lstrip=3)')).filter((name) => !except.includes(name));
  const input = lineInput(names.map((name) => `delete ${refOf(place, name)}`));
  if (input)
    await git([...NO_HOOKS, 'update-ref', '--stdin'], { cwd: startRepositoryOf(place)?.top ?? place.folder, input });
}

/** Git leaves these when it is killed. Nothing else may be writing the loop's refs. */
export function removeRefLocks(place: Place): void {
  const repository = startRepositoryOf(place);
  if (!repository || hasReftable(repository)) return;
  const folder = join(repository.commonDir, refOf(place));
  for (const name of namesIn(folder)) if (name.endsWith('.lock')) removeFile(join(folder, name));
}

async function listRefs(place: Place, format: string): Promise<string[]> {
  const cwd = startRepositoryOf(place)?.top;
  const listing = cwd && (await git(['for-each-ref', `--format=${format}`, refOf(place)], { cwd }));
  return listing ? listing.split('\n') : [];
}

/** The repository that the loop started in, even if the agent has since run `git init` in its folder. */
const startRepositoryOf = (place: Place): Repository | undefined =>
  privateFolderOf(place).repository ?? repositoryOf(place.folder);

/** Gives a ref to each of these checkpoints that lacks one, if git still has all of its files. */
export async function repairCheckpoints(place: Place, checkpoints: Map<string, string>): Promise<void> {
  const shadow = shadowOf(place);
  removeLeftovers(shadow);
  removeRefLocks(place);
  if (!shadow.shared) return;
  const kept = await keptCheckpoints(place);
  const lacking = [...checkpoints].filter(([name]) => !kept.has(name));
  const whole = await wholeAmong(shadow, [...new Set(lacking.map(([, tree]) => tree))]);
  const creations = lacking.filter(([, tree]) => whole.has(tree));
  const input = lineInput(creations.map(([name, tree]) => `create ${refOf(place, name)} ${tree}`));
  if (input) await git([...NO_HOOKS, 'update-ref', '--stdin'], { cwd: shadow.cwd, input });
}

/** Git's lock on the index, and the scratch files of processes that have died. */
export function removeLeftovers({ env }: Shadow): void {
  for (const name of namesIn(env.GIT_DIR)) {
    const writer = /^(?:scratch|index|index\.json)\.(\d+)/.exec(name)?.[1];
    if (writer ? !isAlive({ pid: Number(writer) }) : name === 'index.lock') removeFile(join(env.GIT_DIR, name));
  }
}

async function wholeAmong(shadow: Shadow, trees: string[]): Promise<Set<string>> {
  const missing = await missingObjects(shadow, trees);
  const found = trees.filter((tree) => !missing.has(tree));
  if (found.length === 0 || (await areWhole(shadow, found))) return new Set(found);
  const whole = new Set<string>();
  for (const tree of found) if (await areWhole(shadow, [tree])) whole.add(tree);
  return whole;
}
