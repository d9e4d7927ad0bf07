// Only a person widens what a loop may do.

import { Refusal } from '../base/errors.js';
import { type Caller, spell } from './caller.js';
import type { Loop } from './loop.js';
import { defaults, flagOf, type Settings } from './options.js';
import { type Check, milliseconds } from './values.js';

type Powers = Settings & Partial<Pick<Loop, 'host_args'>>;

const LIMITS = ['max_iterations', 'max_time', 'max_tokens', 'max_cost', 'stall'] as const;
const LEVELS = {
  deliver: ['edit-only', 'draft-pr', 'pr'],
  autofix: ['none', 'ci', 'comment'],
  merge: ['never', 'approved', 'auto'],
};

/** What `next` may do that `current` may not, in words for a permission prompt. */
export function widenings(current: Powers, next: Powers): string[] {
  const size = (limit: string | number | null) => (typeof limit === 'string' ? milliseconds(limit) : limit) || Infinity;
  const levels = (Object.keys(LEVELS) as (keyof typeof LEVELS)[]).filter(
    (key) => LEVELS[key].indexOf(next[key]) > LEVELS[key].indexOf(current[key]),
  );
  const limits = LIMITS.filter((key) => size(next[key]) > size(current[key]));
  const commands = next.verify.filter(({ run }) => !current.verify.some((check) => check.run === run));
  return [
    ...commands.map(({ run }) => `run the command: ${run}`),
    ...[...levels, ...limits].map((key) => `use ${flagOf(key)} ${next[key] ?? 0}`),
    ...(next.host_args?.length ? [`pass the host: ${next.host_args.join(' ')}`] : []),
  ];
}

/** What `current` holds the agent to and `next` does not, in words for a permission prompt. */
export function loosenings(current: Settings, next: Settings): string[] {
  const texts = (list: (string | Check)[]) => list.map((item) => (typeof item === 'string' ? item : item.run));
  const dropped = (['verify', 'protect', 'accept'] as const).flatMap((key) =>
    texts(current[key]).flatMap((text) => (texts(next[key]).includes(text) ? [] : [`${flagOf(key)} ${text}`])),
  );
  const replaced = (['review', 'approve_each', 'plan', 'until_moved'] as const).filter(
    (key) => current[key] && current[key] !== next[key],
  );
  const lowered = [
    next.completion_promise !== current.completion_promise && 'completion_promise',
    next.deliver === 'edit-only' && current.deliver !== 'edit-only' && 'deliver',
    LEVELS.autofix.indexOf(next.autofix) < LEVELS.autofix.indexOf(current.autofix) && 'autofix',
  ].filter((key) => typeof key === 'string');
  return [...dropped, ...[...replaced, ...lowered].map(flagOf)].map((gate) => `go without its ${gate}`);
}

/** What a loop may do beyond what the project's config grants, or editing files for a bounded time. */
export const powersOf = (loop: Powers, config: Partial<Settings>): string[] =>
  widenings({ ...defaults, max_iterations: loop.max_iterations || 1, ...config }, loop);

export function requirePermission(caller: Caller, powers: string[]): void {
  if (caller.actor === 'person' || caller.permitted || powers.length === 0) return;
  throw new Refusal(`Only the person can let a loop ${powers.join('; ')}. Ask them to type the command themselves.`);
}

export function requirePerson(caller: Caller, verb: string): void {
  if (caller.actor === 'person') return;
  const typed = `${spell('/', verb)}, or ${spell('terminal', verb)} in a terminal of their own`;
  throw new Refusal(`Only the person can do that, not an agent or its shell. They can type ${typed}.`);
}
