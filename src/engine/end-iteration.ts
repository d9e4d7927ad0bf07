// Records the end of the agent's turn.

import { messageOf } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { mask } from '../base/secrets.js';
import { firstFew } from '../base/text.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import type { Omission } from '../git/manifest.js';
import { markReported, type Unreported, unreportedOf } from '../git/notices.js';
import { readable } from '../git/run.js';
import { hostOf } from '../loop/agent-name.js';
import { type Iteration, type Loop, type Snapshot, stoppedByPerson } from '../loop/loop.js';
import { closeIteration, withNotices } from '../loop/transitions.js';
import { lookAt, peekAt } from '../steps/look.js';
import type { Planned } from '../steps/move.js';
import { planPersonsEdits } from '../steps/persons-edits.js';
import { surveyOf, workOf } from '../work/list.js';
import { once } from './driver.js';

export interface FilesAfter {
  observed: Observation;
  /** Takes the person's edits in. */
  takeIn?: Planned;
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
    keepCheckpoint(loop, loop.iteration, observed.snapshot.tree);
    const takeIn = await planPersonsEdits(loop, observed.snapshot);
    const unreported = await unreportedOf(loop);
    if (unreported.leftOut.length === 0 && !unreported.diskUse) return { observed, takeIn, notices: [] };
    return { observed, takeIn, unreported, notices: fileNotices(unreported) };
  } catch (error) {
    const notice = `The files of iteration ${loop.iteration} could not be recorded: ${messageOf(error)}`;
    return { observed: { snapshot: null }, notices: [notice] };
  }
}

/** `account` adds what the iteration spent. Returns nothing if a second copy of this driver got there first. */
export function endIteration(
  loop: Loop,
  message: string,
  { observed, takeIn = (same) => same, notices, unreported }: FilesAfter,
  account: (loop: Loop) => Loop,
  agent = hostOf(loop.settings.host),
): Loop | undefined {
  const next = once(loop, (current) =>
    withNotices(closeIteration(account(takeIn(current)), mask(message), { ...observed, agent }), notices),
  );
  if (next && unreported) markReported(loop, unreported);
  return next;
}

/** For the loop's driver. The gates look thoroughly; the end of an iteration does not, and keeps a checkpoint. */
export async function observe(loop: Loop, thorough: boolean): Promise<Observation> {
  const { mark, plan } = surveyOf(loop);
  return { plan, snapshot: await lookAt(loop, thorough, mark) };
}

/** A snapshot for someone who does not drive the loop. */
export const peek = (loop: Loop): Promise<Snapshot | null> => peekAt(loop, surveyOf(loop).mark);

// Tells the person what checkpoints leave out, and when they have grown large.

const WHY: Record<Omission, string> = {
  large: 'being over 10 MB',
  unreadable: 'being unreadable',
  special: 'not being a regular file',
  repository: 'being a git repository of its own',
};

function fileNotices({ leftOut, diskUse }: Unreported): string[] {
  const notices: string[] = [];
  for (const [omission, why] of Object.entries(WHY)) {
    const names = leftOut.filter(([, each]) => each === omission).map(([path]) => readable(path));
    if (names.length > 0) notices.push(`Left out of checkpoints, ${why}: ${firstFew(names, 20).join(', ')}`);
  }
  if (diskUse) {
    notices.push(
      `This loop's checkpoints take ${megabytes(diskUse)}, and each new version of a large file adds to that. ` +
        'Have git ignore such files if you can. Once the loop has ended, ralph prune 0 drops its checkpoints.',
    );
  }
  return notices;
}

export async function takeFileNotices(place: Place): Promise<string[]> {
  const unreported = await unreportedOf(place);
  markReported(place, unreported);
  return fileNotices(unreported);
}

export const megabytes = (bytes: number): string =>
  bytes < 2 ** 20 ? 'under 1 MB' : `${Math.round(bytes / 2 ** 20)} MB`;
