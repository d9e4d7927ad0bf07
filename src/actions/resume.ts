import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { type Caller, spell } from '../loop/caller.js';
import { limitReached } from '../loop/limits.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { type Given, settingsIn } from '../loop/options.js';
import { pause } from '../loop/transitions.js';
import { loosenings, powersOf, requirePermission, widenings } from '../loop/trust.js';
import { findConfig, readConfig } from '../store/config.js';
import { asSealed, editedGates, seal } from '../store/seal.js';
import { stoppedAt, updateLoop } from '../store/state.js';
import { adoptForeign } from './adopt.js';
import { checkOwnEdits } from './own-edits.js';
import { driverOf, loopsInTheWay, takeOwnership } from './ownership.js';
import { checkCostLimit, prepareGates } from './prepare.js';
import { ensureMayChange, selectLoop } from './select.js';

export interface Resumed {
  loop: Loop;
  notices: string[];
}

export async function resume(caller: Caller, wanted: string, given: Given, hostArgs: string[] = []): Promise<Resumed> {
  const stored = selectLoop(caller, wanted, 'resume');
  ensureMayChange(caller, stored.loop, given.force);
  const { host } = driverOf(caller);
  const changed = settingsIn(given);
  // Arguments for one host mean nothing to another.
  const host_args = hostArgs.length > 0 || host !== stored.loop.host ? hostArgs : stored.loop.host_args;
  const wish = { ...stored.loop, ...changed, host_args };
  ensureResumable(caller, wish);
  ensureInReach(caller, wish);
  const restarts = 'plan' in changed || 'until_moved' in changed ? ['take stock of its work afresh'] : [];
  requirePermission(caller, [...powersToResume(stored.loop, wish), ...restarts]);
  const notices = await checkCostLimit(caller, wish, 'max_cost' in given);
  loopsInTheWay(caller, wish, given.force);
  notices.push(...(await checkOwnEdits(wish, stoppedAt(stored))));
  const edited = acknowledgedEdits(stored.loop);

  const found = await adoptForeign(stored);
  const setup = { origin: found.folder, before: asSealed(found) };
  const prepared = await prepareGates({ ...found, ...changed }, setup, { ...edited, ...changed });
  if (found.plan && caller.actor === 'person' && !found.yielded) {
    notices.push(...(await import('../gates/plan.js')).acceptEdits(prepared.loop, stoppedAt(stored)));
  }
  const loop = await takeOwnership(caller, found, given.force, (seat) =>
    updateLoop(found, (current) => {
      ensureMayChange(caller, current, given.force);
      const cursor = host === current.host ? current.cursor : null;
      return seal(seat({ ...current, ...changed, host_args, cursor, delivery: prepared.loop.delivery }));
    }),
  );
  return { loop, notices: [...notices, ...prepared.notices] };
}

export const powersToResume = (loop: Loop, wish: Loop): string[] => [
  ...new Set([
    ...powersOf(wish, readConfig(findConfig(loop.folder))),
    ...widenings(loop, wish),
    ...loosenings(loop, wish),
  ]),
  ...Object.keys(editedGates(loop)?.gates ?? {}).map((key) => `go by the edited ${key} of its state file`),
];

/** A resume accepts gates that were edited in the state file only once the person has been shown them. */
function acknowledgedEdits(loop: Loop): Partial<Loop> {
  const edited = editedGates(loop);
  if (!edited || loop.detail === edited.notice) return edited?.gates ?? {};
  updateLoop(loop, (current) => pause(current, 'gate-error', edited.notice));
  throw new Refusal(edited.notice);
}

function ensureResumable({ syntax }: Caller, loop: Loop): void {
  if (loop.status === 'completed')
    throw new Refusal(`Loop ${titleOf(loop)} is completed. Start a new one with ${spell(syntax, 'run')}.`);
  if (loop.approval) {
    const answers = `${spell(syntax, 'approve', loop)} or ${spell(syntax, 'reject', loop)}`;
    throw new Refusal(
      `Loop ${titleOf(loop)} waits for the person's answer on: ${loop.approval.request}. Give it with ${answers}.`,
    );
  }
  // Gates that have yet to answer may still complete the loop, and cost no iteration.
  const limit = loop.phase === 'judging' ? undefined : limitReached(loop);
  if (limit)
    throw new Refusal(
      `Loop ${titleOf(loop)}: ${limit.detail} Raise that: ${spell(syntax, 'resume', loop)} --${limit.reason} MORE`,
    );
}

/** A conversation's agent would edit its own working tree, while the gates judged the loop's. */
function ensureInReach(caller: Caller, loop: Loop): void {
  const [here, there] = [caller.folder, loop.folder].map((folder) => repositoryOf(folder)?.top);
  if (here === there || !there || driverOf(caller).owner.headless) return;
  throw new Refusal(
    `Loop ${titleOf(loop)} works in another worktree. Resume it from a conversation in ${loop.folder}, or with ${spell('terminal', 'resume', loop)}.`,
  );
}
