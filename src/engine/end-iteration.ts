// Records the end of the agent's turn.

import { messageOf } from '../base/errors.js';
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { stoppedByPerson } from '../loop/caller.js';
import { type Loop, latestSnapshot } from '../loop/loop.js';
import { closeIteration } from '../loop/transitions.js';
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
    if (!stoppedByPerson(loop)) (await worklistOf(loop))?.takeStock?.(loop);
    return { observed, notices: skippedNotice(observed.snapshot?.skipped, latestSnapshot(loop)?.skipped) };
  } catch (error) {
    const notice = `The files of iteration ${loop.iteration} could not be recorded: ${messageOf(error)}`;
    return { observed: { snapshot: null }, notices: [notice] };
  }
}

/** `account` adds what the iteration spent. Returns nothing if a twin of this driver got there first. */
export function endIteration(
  loop: Loop,
  message: string,
  { observed, notices }: FilesAfter,
  account: (loop: Loop) => Loop,
): Loop | undefined {
  const { iteration } = loop;
  const noteDown = (text: string) => record(loop, [{ type: 'note', iteration, text }]);
  const keep = () =>
    observed.snapshot &&
    keepCheckpoint(loop, iteration, observed.snapshot.tree).catch((error) =>
      noteDown(`Checkpoint ${iteration} has no ref: ${messageOf(error)}`),
    );
  // The ref only keeps git from collecting the tree, so nothing waits for it. A runner starts the next host first.
  if (loop.owner?.headless) setImmediate(keep);
  else keep();
  const next = once(loop, (current) => closeIteration(account(current), message, observed));
  if (next) notices.forEach(noteDown);
  return next;
}
