// Records the end of the agent's turn.
import { messageOf } from '../base/errors.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { markReported, type Unreported, unreportedOf } from '../git/notices.js';
import { hostOf } from '../loop/agent-name.js';
import { type Iteration, type Loop, type Snapshot, stoppedByPerson } from '../loop/loop.js';
import { closeIteration, withNotices } from '../loop/transitions.js';
import { lookAt, peekAt } from '../steps/look.js';
import { surveyOf, workOf } from '../work/list.js';
import { once } from './driver.js';
import { fileNotices } from './file-notices.js';

export interface FilesAfter {
  observed: Observation;
  /** For the person. */
  notices: string[];
  /** What those notices tell, which counts as told only if this look ends the iteration. */
  unreported?: Unreported;
}

type Observation = Pick<Iteration, 'snapshot' | 'plan'>;

/** Checkpoints the files as the agent left them. If they cannot be read, the loop goes on and the person is told. */
export async function lookAtFiles(loop: Loop): Promise<FilesAfter> {
  try {
    const observed = await observe(loop, false);
    // The gates may not run before a pause. Once the person has paused it, a change may be theirs.
    if (!stoppedByPerson(loop)) workOf(loop).recordChanges?.(loop);
    if (!observed.snapshot) return { observed, notices: [] };
    const failures = await keep(loop, observed.snapshot.tree);
    const unreported = await unreportedOf(loop);
    if (unreported.leftOut.length === 0 && !unreported.diskUse) return { observed, notices: failures };
    return { observed, unreported, notices: [...failures, ...fileNotices(unreported)] };
  } catch (error) {
    const notice = `The files of iteration ${loop.iteration} could not be recorded: ${messageOf(error)}`;
    return { observed: { snapshot: null }, notices: [notice] };
  }
}

/** `account` adds what the iteration spent. Returns nothing if a second copy of this driver got there first. */
export function endIteration(
  loop: Loop,
  message: string,
  { observed, notices, unreported }: FilesAfter,
  account: (loop: Loop) => Loop,
  agent = hostOf(loop.settings.host),
): Loop | undefined {
  const next = once(loop, (current) =>
    withNotices(closeIteration(account(current), message, { ...observed, agent }), notices),
  );
  if (next && unreported) markReported(loop, unreported);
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

/** For the loop's driver. The gates look thoroughly; the end of an iteration does not, and keeps a checkpoint. */
export async function observe(loop: Loop, thorough: boolean): Promise<Observation> {
  const { mark, plan } = surveyOf(loop);
  return { plan, snapshot: await lookAt(loop, thorough, mark) };
}

/** A snapshot for someone who does not drive the loop. */
export const peek = (loop: Loop): Promise<Snapshot | null> => peekAt(loop, surveyOf(loop).mark);
