// Lets the agent turn the plain words of a prompt into gates. It can only add, and only a person can let it widen.

import { Refusal } from '../base/errors.js';
import { whileDriving } from '../engine/driver.js';
import type { Caller } from '../loop/caller.js';
import { belongsTo, type Loop } from '../loop/loop.js';
import { type Settings, settingKeys } from '../loop/options.js';
import { loosenings, requirePermission, widenings } from '../loop/trust.js';
import { editedGates, seal } from '../store/seal.js';
import { type Prepared, prepareGates } from './prepare.js';
import { findLoop } from './select.js';

export function proposeGates(
  caller: Caller,
  wanted: Partial<Settings>,
): { loop: Loop; changed: Partial<Settings>; powers: string[] } {
  const loop = findLoop(caller, '');
  if (loop?.status !== 'running' || !belongsTo(loop, caller.session))
    throw new Refusal('This conversation runs no loop, so there are no gates to set.');
  if (loop.iteration > 1)
    throw new Refusal(
      'Gates can be set in the first iteration only. The person can still add them when resuming the loop.',
    );
  const merged = settingKeys.flatMap((key): [string, unknown][] => {
    const [old, value] = [loop[key], wanted[key]];
    if (value === undefined) return [];
    if (!Array.isArray(old) || !Array.isArray(value)) return [[key, value]];
    return [[key, [...new Map([...old, ...value].map((item) => [JSON.stringify(item), item])).values()]]];
  });
  const changed: Partial<Settings> = Object.fromEntries(merged);
  if (loosenings(loop, { ...loop, ...changed }).length > 0)
    throw new Refusal('That would remove a gate, which only the person can do.');
  if (editedGates(loop)) throw new Refusal('The gates in the state file have been edited. Undo that first.');
  return { loop, changed, powers: widenings(loop, { ...loop, ...changed, host_args: [] }) };
}

export async function setGates(caller: Caller, wanted: Partial<Settings>): Promise<Prepared> {
  const { loop, changed, powers } = proposeGates(caller, wanted);
  requirePermission(caller, powers);
  const prepared = await prepareGates({ ...loop, ...changed }, { origin: loop.folder, before: loop }, changed);
  return {
    ...prepared,
    loop: whileDriving(loop, (current) => seal({ ...current, ...changed, delivery: prepared.loop.delivery })),
  };
}
