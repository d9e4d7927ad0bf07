// Lets the agent turn the plain words of a prompt into gates. It can only add, and only a person can let it widen.

import { Refusal } from '../base/errors.js';
import type { Caller } from '../loop/caller.js';
import { hasEdits } from '../loop/edits.js';
import { belongsTo, update } from '../loop/loop.js';
import { type Settings, settingKeys } from '../loop/options.js';
import { loosenings, requirePermission, widenings } from '../loop/trust.js';
import { whileDriving } from '../store/driven.js';
import { checkReviewer, type Prepared, prepareGates } from './prepare.js';
import { findLoop } from './select.js';

export async function setGates(caller: Caller, wanted: Partial<Settings>): Promise<Prepared> {
  const { loop, settings, powers } = proposeGates(caller, wanted);
  requirePermission(caller, powers);
  checkReviewer(caller, update(loop, { settings }));
  const prepared = await prepareGates(update(loop, { settings }), { origin: loop.folder, before: loop }, settings);
  const stored = whileDriving(loop, (current) => prepared.apply(update(current, { settings })));
  return { ...prepared, loop: stored };
}

/** The settings that would change, and what that would let the loop do. */
export function proposeGates(caller: Caller, wanted: Partial<Settings>) {
  const loop = findLoop(caller, '');
  if (loop?.status !== 'running' || !belongsTo(loop, caller.session)) {
    throw new Refusal('This conversation runs no loop, so there are no gates to set.');
  }
  if (loop.iteration > 1) {
    throw new Refusal(
      'Gates can be set in the first iteration only. The person can still add them when resuming the loop.',
    );
  }
  const keys = settingKeys.filter((key) => wanted[key] !== undefined);
  const settings: Partial<Settings> = Object.fromEntries(
    keys.map((key) => [key, merge(loop.settings[key], wanted[key])]),
  );
  const next = { ...loop.settings, ...settings, host_args: [] };
  if (loosenings(loop.settings, next).length > 0)
    throw new Refusal('That would remove a gate, which only the person can do.');
  if (hasEdits(loop)) throw new Refusal('The gates in the state file have been edited. Undo that first.');
  return { loop, settings, powers: widenings(loop.settings, next) };
}

/** A list is added to. Anything else is replaced. */
function merge(current: unknown, wanted: unknown): unknown {
  if (!Array.isArray(current) || !Array.isArray(wanted)) return wanted;
  const byContent = new Map([...current, ...wanted].map((item) => [JSON.stringify(item), item]));
  return [...byContent.values()];
}
