// One loop runs per working tree. Starting and resuming both go through here to become that loop.
import { hideOwnFiles } from '../git/ignore.js';
import { type Caller, spell } from '../loop/caller.js';
import { belongsTo, type Loop, type Place, titleOf } from '../loop/loop.js';
import { Refusal } from '../loop/refusal.js';
import { cancel, own } from '../loop/transitions.js';
import { openLoops, registerFolder } from '../store/catalogue.js';
import { recordsRoot, registryOf, repositoryOf, treeOf } from '../store/locate.js';
import { withLock } from '../store/lock.js';
import { updateLoop } from '../store/state.js';
import { issueTicket, readTicket } from '../store/tickets.js';
import { isAlive, killTree } from '../system/process.js';
import { ensureMayChange } from './select.js';

export function seatOf({ seat, session }: Caller): NonNullable<Caller['seat']> {
  if (seat && session) return seat;
  throw new Refusal(
    "No session came with this call, so nothing could drive the loop. Ralph's hooks must be on and trusted; ralph doctor checks that.",
  );
}

/** The running loops that stand in the way. Without `force`, one is enough to refuse. */
export function rivalsOf(caller: Caller, place: Place, force = false): Loop[] {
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
        belongsTo(rival, caller.session) || caller.door === 'terminal'
          ? `End it with ${spell(caller.door, 'cancel', rival)}`
          : 'Let it finish';
      throw new Refusal(
        `Loop ${titleOf(rival)} is already active in this working tree. ${fix}, or add --force to replace it.`,
      );
    }
  }
  return rivals;
}

/** `write` stores the loop, passed through the function that it is given. */
export async function takeSeat(
  caller: Caller,
  place: Place,
  force: boolean | undefined,
  write: (seat: (loop: Loop) => Loop) => Loop,
): Promise<Loop> {
  const { host, owner } = seatOf(caller);
  const repository = repositoryOf(place.folder);
  await hideOwnFiles(place.folder);
  return withLock(`${repository ? registryOf(repository) : recordsRoot(place.folder)}/lock`, () => {
    registerFolder(place.folder);
    for (const rival of rivalsOf(caller, place, force))
      updateLoop(rival, (loop) => cancel(loop, `Loop ${place.id} replaced it.`));
    return write((loop) => {
      endOrphan(loop);
      if (!owner.headless) issueTicket(place, caller.session);
      return own({ ...loop, host }, caller.session, owner);
    });
  });
}

/** Someone has stopped the loop from outside, and its agent is still at work on the iteration in hand. */
export function isFinishing(loop: Loop): boolean {
  const { reason, owner } = loop;
  if ((reason !== 'user' && reason !== 'bypassed') || !owner?.process || !isAlive(owner.process)) return false;
  return owner.headless || holdsTicket(loop);
}

export const holdsTicket = ({ id, folder, session_id }: Loop): boolean => readTicket(folder, session_id)?.id === id;

/** Ends the check or host that a killed driver left running. Its start time proves that it is the same process. */
export function endOrphan({ owner }: Loop): void {
  const driver = owner?.judge ?? owner?.process;
  if (owner?.job?.born && isAlive(owner.job) && !(driver && isAlive(driver))) killTree(owner.job.pid);
}
