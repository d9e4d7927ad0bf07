// What a person or an agent can do to a loop from outside it.

import { Refusal } from '../base/errors.js';
import { removePlaceholders } from '../base/placeholders.js';
import { isAlive } from '../base/process.js';
import { recordCutShort } from '../engine/conversation-tools.js';
import { removeWorktrees } from '../engine/lanes/worktrees.js';
import { takeInPause } from '../engine/moves.js';
import { settleFiles } from '../engine/settle.js';
import { type Caller, spell } from '../loop/caller.js';
import { hasWorktrees } from '../loop/lanes.js';
import { isOpen, type Loop, titleOf, update } from '../loop/loop.js';
import type { Given } from '../loop/options.js';
import { cancel, complete, pause } from '../loop/transitions.js';
import { requirePerson } from '../loop/trust.js';
import { leftBranch } from '../steps/persons-edits.js';
import { unbindSession } from '../store/catalogue.js';
import { updateLoop } from '../store/write.js';
import { workOf } from '../work/list.js';
import { endOrphan, isBoundToSession, isFinishing } from './ownership.js';
import { purgeCancelled } from './purge.js';
import { adoptForeign } from './resume.js';
import { ensureMayChange, selectLoop } from './select.js';

export interface Request {
  caller: Caller;
  wanted: string;
  given: Given;
}

const MAX_GUIDANCE = 10_000;

/** The check runs again under the lock, because the loop may have moved on since it was selected. */
export async function changeLoop(
  { caller, wanted, given }: Request,
  verb: string,
  change: (loop: Loop) => Loop,
): Promise<Loop> {
  const guarded = (loop: Loop) => {
    ensureMayChange(caller, loop, given.force);
    return change(loop);
  };
  const stored = selectLoop(caller, wanted, verb);
  guarded(stored.loop);
  endOrphan(stored.loop);
  if (stored.loop.sandbox && stored.loop.reason === 'interrupted') removePlaceholders(stored.loop.folder);
  if (stored.loop.status !== 'running') recordCutShort(stored);
  const loop = updateLoop(await adoptForeign(stored), guarded);
  // A broken turn will bring no Stop, which is what otherwise frees the session.
  const idle = stored.loop.status === 'paused' && !isFinishing(stored.loop);
  if (idle && caller.actor === 'person' && !isOpen(loop) && isBoundToSession(loop))
    unbindSession(loop.folder, loop.owner.session);
  if (loop.parallel && !isOpen(loop)) await removeWorktreesIfUndriven(loop);
  // A purge would take a try that is set aside with it, so it leaves the files alone.
  const hasEnded = isOpen(stored.loop) && !isOpen(loop) && !given.purge;
  return hasEnded && !isFinishing(loop) ? leaveFiles(loop) : loop;
}

/** With no driver left, this sets aside what no gate will judge. */
async function leaveFiles(ended: Loop): Promise<Loop> {
  const hasLeftovers = ended.work.step || (await workOf(ended).abandoned?.(ended));
  if (!hasLeftovers || ended.removed_folder || (await leftBranch(ended))) return ended;
  return settleFiles(await takeInPause(ended));
}

/** A runner that is still there removes its workers' worktrees itself. */
async function removeWorktreesIfUndriven(loop: Loop): Promise<void> {
  if (loop.removed_folder || (loop.owner.process && isAlive(loop.owner.process))) return;
  await removeWorktrees(loop);
}

export const pauseLoop = (request: Request): Promise<Loop> =>
  changeLoop(request, 'pause', (loop) => {
    ensureOpen(loop, 'pause');
    if (loop.status === 'paused' && !loop.owner.yielded) return update(loop, { owner: { wake_at: 0 } });
    return pause(loop, 'user', `${who(request)} paused it.`, request.caller.actor);
  });

export async function cancelLoop(request: Request): Promise<Loop> {
  const { caller, given } = request;
  if (given.purge) requirePerson(caller, 'cancel');
  const loop = await changeLoop(request, 'cancel', (loop) => {
    if (!given.purge && !hasWorktrees(loop)) ensureOpen(loop, 'cancel');
    return isOpen(loop) ? cancel(loop, `${who(request)} cancelled it.`, caller.actor) : loop;
  });
  if (given.purge) await purgeCancelled(loop);
  return loop;
}

export function finishLoop(request: Request): Promise<Loop> {
  requirePerson(request.caller, 'finish');
  return changeLoop(request, 'finish', (loop) => {
    if (loop.status === 'completed') throw new Refusal(`Loop ${titleOf(loop)} is completed already.`);
    return { ...complete(loop, 'bypassed'), detail: 'You accepted the work without its gates.' };
  });
}

export const archiveLoop = (request: Request): Promise<Loop> =>
  changeLoop(request, 'archive', (loop) => {
    if (loop.status !== 'running' && !loop.owner.yielded) return { ...loop, archived: true };
    throw new Refusal(
      `Loop ${titleOf(loop)} is running. Stop it first with ${spell(request.caller.syntax, 'pause', loop)}.`,
    );
  });

export function checkGuidance(text: string): string {
  if (text.length <= MAX_GUIDANCE) return text.trim();
  throw new Refusal(
    `That is ${text.length} characters, and the limit is 10,000. Put the detail in a file and point at it.`,
  );
}

/** The agent's own note for whoever takes the next iteration. */
export const leaveHandoff = (request: Request, handoff: string): Promise<Loop> =>
  changeLoop(request, 'status', (loop) => {
    if (loop.status !== 'running')
      throw new Refusal(`Loop ${titleOf(loop)} is ${loop.status}, so there is no iteration to end.`);
    return update(loop, { messages: { handoff: checkGuidance(handoff) } });
  });

export function ensureOpen(loop: Loop, verb: string): void {
  if (!isOpen(loop))
    throw new Refusal(
      `There is nothing to ${verb}: loop ${titleOf(loop)} is ${loop.archived ? 'archived' : loop.status} already.`,
    );
}

const who = ({ caller }: Request): string => (caller.actor === 'person' ? 'You' : 'The agent');
