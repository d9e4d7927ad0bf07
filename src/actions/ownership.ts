// One loop runs per working tree. Starting and resuming both go through here to become that loop.

import { Refusal } from '../base/errors.js';
import { type Place, recordsRoot, registryOf, repositoryOf, treeOf } from '../base/locate.js';
import { withLock } from '../base/lock.js';
import { isAlive, killTree } from '../base/process.js';
import { hideOwnFiles } from '../git/ignore.js';
import { type Caller, spell } from '../loop/caller.js';
import { belongsTo, type Loop, titleOf } from '../loop/loop.js';
import { cancel, own } from '../loop/transitions.js';
import { openLoops, registerFolder } from '../store/catalogue.js';
import { bindSession, loopOfSession } from '../store/sessions.js';
import { updateLoop } from '../store/state.js';
import { ensureMayChange } from './select.js';

export function driverOf({ seat, session }: Caller): NonNullable<Caller['seat']> {
  if (seat && session) return seat;
  throw new Refusal(
    "No session came with this call, so nothing could drive the loop. Ralph's hooks must be on and trusted; ralph doctor checks that.",
  );
}

/** The running loops that stand in the way. Without `force`, one is enough to refuse. */
export function loopsInTheWay(caller: Caller, place: Place, force = false): Loop[] {
  const rivals = openLoops(place.folder).filter(
    (loop) =>
      loop.status === 'running' &&
      loop.id !== place.id &&
      (treeOf(loop.folder) === treeOf(place.folder) || belongsTo(loop, caller.session)),
  );
  for (const rival of rivals) {
    if (force) ensureMayChange(caller, rival, true);
    else {
      const fix =
        belongsTo(rival, caller.session) || caller.syntax === 'terminal'
          ? `End it with ${spell(caller.syntax, 'cancel', rival)}`
          : 'Let it finish';
      throw new Refusal(
        `Loop ${titleOf(rival)} is already active in this working tree. ${fix}, or add --force to replace it.`,
      );
    }
  }
  return rivals;
}

/** `write` stores the loop, passed through the function that it is given. */
export async function takeOwnership(
  caller: Caller,
  place: Place,
  force: boolean | undefined,
  write: (seat: (loop: Loop) => Loop) => Loop,
): Promise<Loop> {
  const { host, owner } = driverOf(caller);
  const repository = repositoryOf(place.folder);
  await hideOwnFiles(place.folder);
  return withLock(`${repository ? registryOf(repository) : recordsRoot(place.folder)}/lock`, () => {
    registerFolder(place.folder);
    for (const rival of loopsInTheWay(caller, place, force))
      updateLoop(rival, (loop) => cancel(loop, `Loop ${place.id} replaced it.`));
    return write((loop) => {
      endOrphan(loop);
      if (!owner.headless) bindSession(place, caller.session);
      return own({ ...loop, host }, caller.session, owner);
    });
  });
}

/** Someone has stopped the loop from outside, and its agent is still at work on the iteration in hand. */
export function isFinishing(loop: Loop): boolean {
  const { reason, owner } = loop;
  if ((reason !== 'user' && reason !== 'bypassed') || !owner?.process || !isAlive(owner.process)) return false;
  return owner.headless || isBoundToSession(loop);
}

export const isBoundToSession = ({ id, folder, session_id }: Loop): boolean =>
  loopOfSession(folder, session_id)?.id === id;

/** Ends the check or host that a killed driver left running. Its start time proves that it is the same process. */
export function endOrphan({ owner }: Loop): void {
  const driver = owner?.judge ?? owner?.process;
  if (owner?.job?.born && isAlive(owner.job) && !(driver && isAlive(driver))) killTree(owner.job.pid);
}
