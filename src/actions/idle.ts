import { Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import { spell } from '../loop/caller.js';
import { titleOf } from '../loop/loop.js';
import { listLoops } from '../store/catalogue.js';
import { endOrphan, isFinishing } from './ownership.js';

/** Refuses while an agent is at work in the working tree of this folder. */
export function ensureIdle(folder: string): void {
  const loops = listLoops(folder, { all: true }).loops.map((stored) => stored.loop);
  for (const other of loops.filter((loop) => treeOf(loop.folder) === treeOf(folder))) {
    endOrphan(other);
    if (other.status === 'running') {
      throw new Refusal(
        `Loop ${titleOf(other)} is running on these files. Stop it first: ${spell('terminal', 'pause', other)}`,
      );
    }
    if (isFinishing(other)) {
      throw new Refusal(
        `Loop ${titleOf(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`,
      );
    }
  }
}
