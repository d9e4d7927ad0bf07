// Records the end of the agent's turn.

import { messageOf } from '../base/errors.js';
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { markTold, type Untold, untoldOf } from '../git/notices.js';
import { hostOf } from '../loop/agent-name.js';
import { type Loop, stoppedByPerson } from '../loop/loop.js';
import { closeIteration, withNotices } from '../loop/transitions.js';
import { once } from './driver.js';
import { type Observation, observe } from './observe.js';

export interface FilesAfter {
  observed: Observation;
  /** For the person. */
  notices: string[];
  /** What those notices tell, which counts as told only if this look ends the iteration. */
  untold?: Untold;
}

/** Checkpoints the files as the agent left them. If they cannot be read, the loop goes on and the person is told. */
export async function lookAtFiles(loop: Loop): Promise<FilesAfter> {
  try {
    const observed = await observe(loop, false);
    // The gates may not run before a pause. Once the person has paused it, a change may be theirs.
    if (!stoppedByPerson(loop)) worklistOf(loop)?.recordPlanChanges?.(loop);
    if (!observed.snapshot) return { observed, notices: [] };
    const failures = await keep(loop, observed.snapshot.tree);
    const untold = await untoldOf(loop);
    if (untold.leftOut.length === 0 && !untold.diskUse) return { observed, notices: failures };
    const { fileNotices } = await import('./file-notices.js');
    return { observed, untold, notices: [...failures, ...fileNotices(untold)] };
  } catch (error) {
    const notice = `The files of iteration ${loop.iteration} could not be recorded: ${messageOf(error)}`;
    return { observed: { snapshot: null }, notices: [notice] };
  }
}

/** `account` adds what the iteration spent. Returns nothing if a second copy of this driver got there first. */
export function endIteration(
  loop: Loop,
  message: string,
  { observed, notices, untold }: FilesAfter,
  account: (loop: Loop) => Loop,
  agent = hostOf(loop.settings.host),
): Loop | undefined {
  const next = once(loop, (current) =>
    withNotices(closeIteration(account(current), message, { ...observed, agent }), notices),
  );
  if (next && untold) markTold(loop, untold);
  return next;
}

/** The ref is written before the iteration is, so no kill leaves a checkpoint for `git gc` to take. */
async function keep(loop: Loop, tree: string): Promise<string[]> {
  try {
    await keepCheckpoint(loop, loop.iteration, tree);
    return [];
  } catch (error) {
    return [`Checkpoint ${loop.iteration} has no ref until the loop is next resumed: ${messageOf(error)}`];
  }
}
