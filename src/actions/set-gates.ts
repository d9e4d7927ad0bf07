// Lets the agent turn the plain words of a prompt into gates. It can only add, and only a person can let it widen.
import type { Caller } from '../loop/caller.js';
import { belongsTo, type Loop } from '../loop/loop.js';
import { type Settings, settingKeys } from '../loop/options.js';
import { Refusal } from '../loop/refusal.js';
import { requirePermission, widenings } from '../loop/trust.js';
import { whileDriving } from './driver.js';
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
  const removes =
    (wanted.review === false && loop.review) ||
    (wanted.deliver === 'edit-only' && loop.delivery) ||
    (wanted.approve_each === false && loop.approve_each);
  const lowers =
    loop.merge !== 'never' && wanted.autofix && widenings({ ...loop, autofix: wanted.autofix }, loop).length > 0;
  if (removes || lowers) throw new Refusal('That would remove a gate, which only the person can do.');
  const merged = settingKeys.flatMap((key): [string, unknown][] => {
    const [old, value] = [loop[key], wanted[key]];
    if (value === undefined) return [];
    if (!Array.isArray(old) || !Array.isArray(value)) return [[key, value]];
    return [[key, [...new Map([...old, ...value].map((item) => [JSON.stringify(item), item])).values()]]];
  });
  const changed: Partial<Settings> = Object.fromEntries(merged);
  return { loop, changed, powers: widenings(loop, { ...loop, ...changed, host_args: [] }) };
}

export async function setGates(caller: Caller, wanted: Partial<Settings>): Promise<Prepared> {
  const { loop, changed, powers } = proposeGates(caller, wanted);
  requirePermission(caller, powers);
  const prepared = await prepareGates({ ...loop, ...changed }, { origin: loop.folder, additive: true }, changed);
  return {
    ...prepared,
    loop: whileDriving(loop, (current) => ({ ...current, ...changed, delivery: prepared.loop.delivery })),
  };
}
