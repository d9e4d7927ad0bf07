// One loop runs per working tree. Starting and resuming both go through here to become that loop.

import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { keepAwakeWhileActive } from '../base/keep-awake.js';
import { liveFile, type Place, recordsRoot, registryOf, repositoryOf, treeOf } from '../base/locate.js';
import { withLock } from '../base/lock.js';
import { isAlive, killTree } from '../base/process.js';
import { hideOwnFiles } from '../git/ignore.js';
import { agentEditsState } from '../hosts/list.js';
import { type Caller, type Driver, spell } from '../loop/caller.js';
import { belongsTo, hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { cancel, own } from '../loop/transitions.js';
import { bindSession, listLoops, loopOfSession, openLoops, registerFolder } from '../store/catalogue.js';
import { updateLoop } from '../store/write.js';
import { ensureMayChange } from './select.js';

/** `write` stores the loop, passed through the function that it is given. */
export async function takeOwnership(
  caller: Caller,
  place: Place,
  force: boolean | undefined,
  write: (own: (loop: Loop) => Loop) => Loop,
): Promise<Loop> {
  const driver = driverOf(caller);
  await hideOwnFiles(place.folder);
  const owned = withLock(ownershipLockOf(place), () => {
    registerFolder(place.folder);
    for (const other of loopsInTheWay(caller, place, force)) {
      updateLoop(other, (loop) => cancel(loop, `Loop ${place.id} replaced it.`, 'person'));
    }
    return write((loop) => {
      endOrphan(loop);
      if (driver.kind === 'conversation') bindSession(place, caller.session);
      return own(loop, caller.session, withFallbacks(driver, loop));
    });
  });
  if (driver.kind === 'conversation' && driver.process) keepAwakeWhileActive(driver.process.pid, liveFile(owned));
  return owned;
}

/** An edit of the state file may come from any agent that the runner falls back to. */
function withFallbacks(driver: Driver, { settings }: Loop): Driver {
  const fallbackEditsState = driver.kind === 'runner' && settings.fallback.some(agentEditsState);
  return fallbackEditsState ? { ...driver, agent_edits_state: true } : driver;
}

/** While this lock is held, no loop of the repository can start or resume. */
export function ownershipLockOf({ folder }: Pick<Place, 'folder'>): string {
  const repository = repositoryOf(folder);
  return join(repository ? registryOf(repository) : recordsRoot(folder), 'lock');
}

/** Refuses a caller that cannot drive a loop. */
export function driverOf({ driver, session }: Caller): Driver {
  if (driver && session) return driver;
  throw new Refusal(
    "No session came with this call, so nothing could drive the loop. Ralph's hooks must be on and trusted; ralph doctor checks that.",
  );
}

/** The running loops that stand in the way. Without `force`, one is enough to refuse. */
export function loopsInTheWay(caller: Caller, place: Place, force = false): Loop[] {
  const running = openLoops(place.folder).filter(({ status, id }) => status === 'running' && id !== place.id);
  const others = running.filter(
    (loop) => treeOf(loop.folder) === treeOf(place.folder) || belongsTo(loop, caller.session),
  );
  for (const other of others) {
    if (!force) throw refusalFor(caller, other);
    ensureMayChange(caller, other, true);
  }
  return others;
}

function refusalFor({ session, syntax }: Caller, other: Loop): Refusal {
  const mayEnd = belongsTo(other, session) || syntax === 'terminal';
  const fix = mayEnd ? `End it with ${spell(syntax, 'cancel', other)}` : 'Let it finish';
  return new Refusal(
    `Loop ${titleOf(other)} is already active in this working tree. ${fix}, or add --force to replace it.`,
  );
}

/** Someone has stopped the loop from outside, and its agent is still at work on the iteration in hand. */
export function isFinishing(loop: Loop): boolean {
  const { process } = loop.owner;
  const wasStopped = loop.reason === 'user' || loop.reason === 'bypassed';
  if (!wasStopped || !process || !isAlive(process)) return false;
  return hasRunner(loop) || isBoundToSession(loop);
}

export const isBoundToSession = ({ id, folder, owner }: Loop): boolean =>
  loopOfSession(folder, owner.session)?.id === id;

/** Ends the check or host that a killed driver left running. Its start time proves that it is the same process. */
export function endOrphan({ owner }: Loop): void {
  const parent = owner.judge ?? owner.process;
  if (parent && isAlive(parent)) return;
  if (owner.job?.born && isAlive(owner.job)) killTree(owner.job.pid);
}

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
