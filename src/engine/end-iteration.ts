// Records the end of the agent's turn.
import { messageOf } from '../base/errors.js';
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { hasRunner, type Loop, latestSnapshot, stoppedByPerson } from '../loop/loop.js';
import { closeIteration, withNotices } from '../loop/transitions.js';
import { record } from '../store/journal.js';
import { once } from './driver.js';
import { type Observation, observe, skippedNotice } from './observe.js';

export interface FilesAfter {
  observed: Observation;
  /** For the person. */
  notices: string[];
}

/** The files as the agent left them. If they cannot be read, the loop goes on and the person is told. */
export async function lookAtFiles(loop: Loop): Promise<FilesAfter> {
  try {
    const observed = await observe(loop, false);
    // The gates may not run before a pause. Once the person has paused it, a change may be theirs.
    if (!stoppedByPerson(loop)) worklistOf(loop)?.takeStock?.(loop);
    return { observed, notices: skippedNotice(observed.snapshot?.skipped, latestSnapshot(loop)?.skipped) };
  } catch (error) {
    const notice = `The files of iteration ${loop.iteration} could not be recorded: ${messageOf(error)}`;
    return { observed: { snapshot: null }, notices: [notice] };
  }
}

/** `account` adds what the iteration spent. Returns nothing if a second copy of this driver got there first. */
export function endIteration(
  loop: Loop,
  message: string,
  { observed, notices }: FilesAfter,
  account: (loop: Loop) => Loop,
): Loop | undefined {
  const { iteration } = loop;
  const keep = () =>
    observed.snapshot &&
    keepCheckpoint(loop, iteration, observed.snapshot.tree).catch((error) =>
      record(loop, [{ type: 'note', iteration, text: `Checkpoint ${iteration} has no ref: ${messageOf(error)}` }]),
    );
  // The ref only keeps git from collecting the tree, so nothing waits for it. A runner starts the next host first.
  if (hasRunner(loop)) setImmediate(keep);
  else keep();
  return once(loop, (current) => withNotices(closeIteration(account(current), message, observed), notices));
}
