// Clears up after a driver that was killed. Nothing else may be driving the loop.
import { join } from 'node:path';
import { removeFile } from '../base/files.js';
import { namesIn, type Place } from '../base/locate.js';
import { isAlive } from '../base/process.js';
import { keptCheckpoints, refOf, removeRefLocks } from './checkpoints.js';
import { areWhole, missingObjects } from './objects.js';
import { git, lineInput } from './run.js';
import { NO_HOOKS, type Shadow, shadowOf } from './shadow.js';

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
