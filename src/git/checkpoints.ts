// A checkpoint is a name for a tree in the loop's own git folder.

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile, writeAtomically } from '../base/files.js';
import { namesIn, type Place, textOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { isAlive } from '../base/process.js';
import { areWhole, packTrees } from './objects.js';
import { git, lineInput } from './run.js';
import { type Shadow, scratchFileOf, shadowOf } from './shadow.js';

/** An iteration that is run again after a crash takes its name over, and the tree that had it stays as `NAME-was-ID`. */
export function keepCheckpoint(place: Place, name: string | number, tree: string): void {
  const shadow = shadowOf(place);
  const earlier = textOf(fileOf(shadow, name));
  if (earlier === tree) return;
  if (earlier) write(shadow, `${name}-was-${earlier.slice(0, 8)}`, earlier);
  write(shadow, name, tree);
}

/** The trees by name. They outlast the loop's journal. */
export async function keptCheckpoints(place: Place): Promise<Map<string, string>> {
  const shadow = shadowOf(place);
  await moveRefsIn(place);
  return new Map(namesIn(fileOf(shadow, '')).map((name) => [name, textOf(fileOf(shadow, name))]));
}

/** Deletes all that the loop has stored but these trees, and the names of those. */
export async function keepOnly(
  place: Place,
  trees: string[],
  { keepsCommits }: { keepsCommits: boolean },
): Promise<void> {
  const shadow = shadowOf(place);
  const { GIT_DIR } = shadow.env;
  for (const [name, tree] of await keptCheckpoints(place)) if (!trees.includes(tree)) removeFile(fileOf(shadow, name));
  const pack = await packTrees(shadow, await wholeAmong(shadow, trees));
  const remove = (...path: string[]) => rmSync(join(GIT_DIR, ...path), { recursive: true, force: true });
  removeLeftovers(shadow);
  for (const name of namesIn(GIT_DIR)) {
    if (name.startsWith('index') || (name.endsWith('.bundle') && !keepsCommits)) remove(name);
  }
  for (const name of namesIn(join(GIT_DIR, 'objects'))) if (name.length === 2) remove('objects', name);
  for (const name of namesIn(join(GIT_DIR, 'objects/pack'))) if (!name.includes(pack)) remove('objects/pack', name);
}

/** The bytes that a loop's snapshots take on disk. */
export async function diskUseOf(place: Place): Promise<number> {
  const counts = await git(['count-objects', '-v'], shadowOf(place));
  return [...counts.matchAll(/^size(?:-pack)?: (\d+)/gm)].reduce((sum, [, size]) => sum + Number(size) * 1024, 0);
}

/** Clears up after a driver that was killed. Nothing else may be driving the loop. `latest` is the tree that it last saw. */
export async function repairCheckpoints(place: Place, latest: string): Promise<void> {
  const shadow = shadowOf(place);
  removeLeftovers(shadow);
  await moveRefsIn(place);
  // The index may name content of a commit that the repository has dropped.
  if (!(await areWhole(shadow, [latest]))) removeFile(`${shadow.env.GIT_INDEX_FILE}.json`);
}

/** Git's lock on the index, and the scratch files of processes that have died. */
export function removeLeftovers({ env }: Shadow): void {
  for (const name of namesIn(env.GIT_DIR)) {
    const writer = /^(?:scratch|index|index\.json)\.(\d+)/.exec(name)?.[1];
    if (writer ? !isAlive({ pid: Number(writer) }) : name === 'index.lock') removeFile(join(env.GIT_DIR, name));
  }
}

/** Formats 1 and 2 kept checkpoints as refs of the repository, which `git push --mirror` publishes. */
export async function moveRefsIn(place: Place): Promise<void> {
  const { dir, repository } = privateFolderOf(place);
  if (!repository || !existsSync(join(dir, 'git'))) return;
  const [cwd, prefix] = [repository.top, `refs/ralph/${place.id}/`];
  const listing = await git(['for-each-ref', '--format=%(refname:lstrip=3) %(objectname) %(objecttype)', prefix], {
    cwd,
  });
  if (!listing) return;
  const shadow = shadowOf(place);
  const refs = listing.split('\n').map((line) => line.split(' ') as [name: string, object: string, type: string]);
  const trees = refs.filter(([, , type]) => type === 'tree');
  await packTrees(
    shadow,
    await wholeAmong(
      shadow,
      trees.map(([, tree]) => tree),
    ),
  );
  for (const [name, object, type] of refs) {
    if (type === 'commit') await bundleCommits(place, name, [prefix + name, '--not', '--branches']).catch(() => {});
    else if (name !== 'latest' && !existsSync(fileOf(shadow, name))) write(shadow, name, object);
  }
  const input = lineInput(refs.map(([name]) => `delete ${prefix}${name}`));
  await git(['update-ref', '--stdin'], { cwd, input });
}

/** Git refuses if the `range` is empty, as it is once a branch has those commits again. */
export async function bundleCommits(place: Place, name: string, range: string[]): Promise<void> {
  const shadow = shadowOf(place);
  const scratch = scratchFileOf(shadow);
  await git(['bundle', 'create', scratch, ...range], { cwd: shadow.cwd });
  renameSync(scratch, bundleOf(place, name));
}

export const bundleOf = (place: Place, name: string): string => join(shadowOf(place).env.GIT_DIR, `${name}.bundle`);

async function wholeAmong(shadow: Shadow, trees: string[]): Promise<string[]> {
  if (await areWhole(shadow, trees)) return trees;
  const whole: string[] = [];
  for (const tree of trees) if (await areWhole(shadow, [tree])) whole.push(tree);
  return whole;
}

function write(shadow: Shadow, name: string | number, tree: string): void {
  mkdirSync(fileOf(shadow, ''), { recursive: true });
  writeAtomically(fileOf(shadow, name), tree, scratchFileOf(shadow));
}

const fileOf = ({ env }: Shadow, name: string | number): string => join(env.GIT_DIR, 'checkpoints', String(name));
