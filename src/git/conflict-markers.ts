// Conflicts that are left in the files for an agent to resolve.
import { changesBetween } from './diff.js';
import { type Merged, mergeFile, type TreeChange } from './merge-trees.js';
import { gitFields, type RawPath } from './run.js';
import type { Shadow } from './shadow.js';
import { treeWith } from './trees.js';

/** No project's own files hold markers with these names. */
const SIDES = ['what has landed', 'before your task', 'your task'];

/** Takes what `applyChange` made of `change`. The conflicts that it returns cannot be marked, as in a deleted file. */
export async function markConflicts(shadow: Shadow, change: TreeChange, merged: Merged): Promise<Merged> {
  if (merged.conflicts.length === 0) return merged;
  const wanted = await changesBetween(shadow, change.from, change.to, false);
  const others = await changesBetween(shadow, change.from, merged.tree, false);
  const entries = [];
  const conflicts: RawPath[] = [];
  for (const path of merged.conflicts) {
    const [own, other] = [wanted, others].map((changes) => changes.find((each) => each.path === path));
    const marked = own && other && (await mergeFile(shadow, own, other, SIDES));
    if (marked) entries.push(marked);
    else conflicts.push(path);
  }
  return { tree: await treeWith(shadow, merged.tree, entries), conflicts };
}

export function filesWithMarkers(shadow: Shadow, { from, to }: TreeChange): Promise<RawPath[]> {
  const marker = `^(<{7} ${SIDES[0]}|>{7} ${SIDES[2]})`;
  return gitFields(['diff-tree', '-r', '-z', '--name-only', '--diff-filter=AM', `-G${marker}`, from, to], shadow);
}
