// Only a person widens what a loop may do.
import { Refusal } from '../base/errors.js';
import { type Caller, spell } from './caller.js';
import { defaults, flagOf, type Settings, settingKeys, settingOf } from './options.js';

/** What `next` may do that `current` may not, in words for a permission prompt. */
export function widenings(current: Settings, next: Settings): string[] {
  return settingKeys.flatMap((key) => settingOf(key).access.widens?.(current[key], next[key], flagOf(key)) ?? []);
}

/** What `current` holds the agent to and `next` does not, in words for a permission prompt. */
export function loosenings(current: Settings, next: Settings): string[] {
  return settingKeys
    .flatMap((key) => settingOf(key).access.loosens?.(current[key], next[key], flagOf(key)) ?? [])
    .map((gate) => `go without its ${gate}`);
}

/** What a loop may do beyond what the project's config grants, or editing files for a bounded time. */
export function powersOf(settings: Settings, config: Partial<Settings>): string[] {
  const granted = { ...defaults, max_iterations: settings.max_iterations || 1, ...config };
  return widenings(granted, settings);
}

export function requirePermission(caller: Caller, powers: string[]): void {
  if (caller.actor === 'person' || caller.permitted || powers.length === 0) return;
  throw new Refusal(`Only the person can let a loop ${powers.join('; ')}. Ask them to type the command themselves.`);
}

export function requirePerson(caller: Caller, verb: string): void {
  if (caller.actor === 'person') return;
  const typed = `${spell('/', verb)}, or ${spell('terminal', verb)} in a terminal of their own`;
  throw new Refusal(`Only the person can do that, not an agent or its shell. They can type ${typed}.`);
}
