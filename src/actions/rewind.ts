import { Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import { peek } from '../engine/observe.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { planRestoration, type Restoration, restore } from '../git/restore.js';
import { shadowOf } from '../git/shadow.js';
import { spell } from '../loop/caller.js';
import { type Loop, type Snapshot, titleOf, update } from '../loop/loop.js';
import { requirePerson } from '../loop/trust.js';
import { listLoops } from '../store/catalogue.js';
import { record } from '../store/journal.js';
import { updateLoop } from '../store/write.js';
import type { Request } from './control.js';
import { checkpointNamed, checkpointsOf } from './history.js';
import { endOrphan, isFinishing } from './ownership.js';
import { selectLoop } from './select.js';

export interface Rewound extends Restoration {
  loop: Loop;
  /** The checkpoint that holds the files as they were just before. */
  undo?: string;
}

export async function rewind({ caller, wanted, given }: Request, name: string): Promise<Rewound> {
  if (!given.dry_run) requirePerson(caller, 'rewind');
  const { loop } = selectLoop(caller, wanted, 'rewind');
  if (loop.removed_folder)
    throw new Refusal(
      `Loop ${titleOf(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`,
    );
  const checkpoints = checkpointsOf(loop);
  const tree = checkpointNamed(checkpoints, name);
  ensureIdle(loop);
  const shadow = shadowOf(loop);
  const present = (await peek(loop)) as Snapshot;
  const restoration = await planRestoration(shadow, present.tree, tree);
  if (given.dry_run || restoration.changes.length === 0) return { loop, ...restoration };

  const undo = `undo-${[...checkpoints.keys()].filter((each) => each.startsWith('undo')).length + 1}`;
  await keepCheckpoint(loop, undo, present.tree);
  record(loop, [{ type: 'rewind', to: name, tree, undo: { name: undo, tree: present.tree } }]);
  await restore(shadow, restoration.changes);
  if (loop.status !== 'completed') {
    const snapshot = await peek(loop);
    const news = `The person has put the files back to checkpoint ${name}. Look at them afresh.`;
    // A claim made before the rewind says nothing of the files as they are now.
    updateLoop(loop, (now) =>
      update(now, {
        phase: now.phase === 'judging' ? 'between' : now.phase,
        // While the gates have yet to answer, the feedback is that which the agent has had already.
        messages: { feedback: [...(now.phase === 'judging' ? [] : now.messages.feedback), news] },
        work: { last: now.work.last && { ...now.work.last, snapshot } },
      }),
    );
  }
  return { loop, ...restoration, undo };
}

function ensureIdle(loop: Loop): void {
  const loops = listLoops(loop.folder, { all: true }).loops.map((stored) => stored.loop);
  for (const other of loops.filter(({ folder }) => treeOf(folder) === treeOf(loop.folder))) {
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
