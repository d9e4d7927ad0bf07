import { isClean } from '../git/run.js';
import { type Caller, spell } from '../loop/caller.js';
import { limitReached } from '../loop/limits.js';
import { type Loop, latestSnapshot, titleOf } from '../loop/loop.js';
import { type Given, settingsIn } from '../loop/options.js';
import { Refusal } from '../loop/refusal.js';
import { powersOf, requirePermission, widenings } from '../loop/trust.js';
import { findConfig, readConfig } from '../store/config.js';
import { updateLoop } from '../store/state.js';
import { adoptForeign } from './adopt.js';
import { peek } from './observe.js';
import { checkCostLimit, prepareGates } from './prepare.js';
import { rivalsOf, seatOf, takeSeat } from './seat.js';
import { ensureMayChange, selectLoop } from './select.js';

export interface Resumed {
  loop: Loop;
  notices: string[];
}

export async function resume(caller: Caller, wanted: string, given: Given, hostArgs: string[] = []): Promise<Resumed> {
  const stored = selectLoop(caller, wanted, 'resume');
  ensureMayChange(caller, stored.loop, given.force);
  const { host } = seatOf(caller);
  const changed = settingsIn(given);
  // Arguments for one host mean nothing to another.
  const host_args = hostArgs.length > 0 || host !== stored.loop.host ? hostArgs : stored.loop.host_args;
  const wish = { ...stored.loop, ...changed, host_args };
  ensureResumable(caller, wish);
  requirePermission(caller, powersToResume(stored.loop, wish));
  const notices = await checkCostLimit(caller, wish, 'max_cost' in given);
  rivalsOf(caller, wish, given.force);
  await ensureNothingOfThePersons(wish);

  const found = await adoptForeign(stored);
  const prepared = await prepareGates({ ...found, ...changed }, { origin: found.folder }, changed);
  if (found.plan && caller.actor === 'person' && found.phase !== 'working' && !found.yielded) {
    (await import('../gates/plan.js')).acceptEdits(prepared.loop);
  }
  const loop = await takeSeat(caller, found, given.force, (seat) =>
    updateLoop(found, (current) => {
      ensureMayChange(caller, current, given.force);
      const cursor = host === current.host ? current.cursor : null;
      return seat({ ...current, ...changed, host_args, cursor, delivery: prepared.loop.delivery });
    }),
  );
  return { loop, notices: [...notices, ...prepared.notices] };
}

export const powersToResume = (loop: Loop, wish: Loop): string[] => [
  ...new Set([...powersOf(wish, readConfig(findConfig(loop.folder))), ...widenings(loop, wish)]),
];

function ensureResumable({ door }: Caller, loop: Loop): void {
  if (loop.status === 'completed')
    throw new Refusal(`Loop ${titleOf(loop)} is completed. Start a new one with ${spell(door, 'run')}.`);
  if (loop.approval) {
    const answers = `${spell(door, 'approve', loop)} or ${spell(door, 'reject', loop)}`;
    throw new Refusal(
      `Loop ${titleOf(loop)} waits for the person's answer on: ${loop.approval.request}. Give it with ${answers}.`,
    );
  }
  // Gates that have yet to answer may still complete the loop, and cost no iteration.
  const limit = loop.phase === 'judging' ? undefined : limitReached(loop);
  if (limit)
    throw new Refusal(
      `Loop ${titleOf(loop)}: ${limit.detail} Raise that: ${spell(door, 'resume', loop)} --${limit.reason} MORE`,
    );
}

/** Edits made during a pause are the person's, and delivery would publish them with the agent's. */
async function ensureNothingOfThePersons(loop: Loop): Promise<void> {
  if (!loop.delivery || loop.phase === 'working' || loop.phase === 'unfinished' || (await isClean(loop.folder))) return;
  if ((await peek(loop))?.tree === latestSnapshot(loop)?.tree) return;
  throw new Refusal(
    'Files were edited while the loop was stopped, and its pull request would publish that. Commit what should go in, stash the rest, and resume.',
  );
}
