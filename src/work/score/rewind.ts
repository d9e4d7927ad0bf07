// What a rewind means for a score.
import { contains, treeOfCommit } from '../../git/branch.js';
import { checkedOut, headOf } from '../../git/refs.js';
import { commitsWork } from '../../loop/claims.js';
import type { Loop } from '../../loop/loop.js';
import type { RestorePoint } from '../../loop/restore-point.js';
import { iterationIn } from '../../loop/restore-point.js';
import type { Reverted } from '../../steps/rewind.js';
import { commitTree } from '../../steps/rewind.js';
import type { Rewinding } from '../work.js';
import { BEST, scoreOf } from './state.js';

/** The files that the person goes back to become the best ones. A verdict holds only for those that were measured. */
export function restorePointAt(loop: Loop, point: RestorePoint, name: string, tree: string): RestorePoint {
  const { best, tries } = scoreOf(loop);
  const origin = name === BEST ? best : tries.findLast(({ iteration }) => iteration <= iterationIn(name));
  const head = origin?.head ?? loop.work.base?.head;
  if (tree === best.tree) return { ...point, good: undefined, head };
  return { ...point, good: undefined, head, proof: undefined, stop: undefined };
}

/** The branch gets the files of the earlier commit again. */
export async function afterRewind(loop: Loop, { point: { head: earlier } }: Rewinding): Promise<Reverted> {
  const isOnBranch = checkedOut(loop.folder) === loop.work.good?.branch;
  const head = commitsWork(loop) && isOnBranch ? await headOf(loop.folder) : null;
  if (!head || !earlier || !(await contains(loop.folder, head, earlier))) return { leftOut: [] };
  const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
  return { commit: await commitTree(loop, head, await treeOfCommit(loop.folder, earlier), message), leftOut: [] };
}
