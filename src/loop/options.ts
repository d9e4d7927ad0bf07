// Every option, declared once. Slash commands, the CLI, the config, the tools, the state file and help all read this.
import { Refusal } from '../base/errors.js';
import * as kinds from './values.js';

export interface Option<T = unknown> {
  kind: kinds.Kind<NonNullable<T>>;
  fallback: T;
  help: string;
  /** Where it can be set: as a flag (the default), in the config, or in both. */
  from?: 'both' | 'config';
  /** Help for the `--no-` form, which empties the option. */
  negation?: string;
  headless?: boolean;
}

type Extras = Pick<Option, 'from' | 'negation' | 'headless'>;
const option = <T>(
  kind: kinds.Kind<NonNullable<T>>,
  fallback: NoInfer<T>,
  help: string,
  extras?: Extras,
): Option<T> => ({
  kind,
  fallback,
  help,
  ...extras,
});
const optional = <T extends {}>(kind: kinds.Kind<T>, help: string, extras?: Extras) =>
  option<T | null>(kind, null, help, extras);

const { choice, count, duration, listOf, text, timeout, toggle } = kinds;
const both = { from: 'both' } as const;
const config = { from: 'config' } as const;
const headless = { headless: true };

/** Options that a loop keeps. */
export const settings = {
  max_iterations: option(count, 10, 'end after N iterations; 0 is unlimited (10, or 3 per task)', both),
  completion_promise: option<string | null>(
    kinds.promise,
    'COMPLETE',
    "ends the loop (the prompt's tag, or COMPLETE)",
    {
      negation: 'run to the cap, or until the checks pass',
    },
  ),
  name: optional(kinds.name, 'a name to use instead of the id'),
  max_time: optional(duration, 'end after this much running time', both),
  max_tokens: optional(kinds.tokens, 'end after this many tokens', both),
  max_cost: optional(kinds.dollars, 'end at this cost, as the host reports it (ralph run only)', both),
  stall: option(count, 5, 'pause after N iterations that change nothing; 0 is off (5)', both),
  verify: option(listOf(kinds.check), [], 'a check that must exit 0; repeatable', {
    ...both,
    negation: "leave out the config's checks",
  }),
  verify_timeout: option(timeout, '10m', 'time allowed for each check (10m)', both),
  protect: option(listOf(text('GLOB')), [], 'files that must end as they began; repeatable', both),
  review: option(toggle, false, 'have a separate, read-only agent judge the change'),
  accept: option(listOf(text('TEXT')), [], 'a criterion for that reviewer; repeatable'),
  plan: optional(text('FILE'), 'done when this checklist or prd.json is'),
  until_moved: optional(text('GLOB'), 'done when these files have all moved away'),
  items_per_iteration: option(count, 0, 'ask for at most N items in an iteration'),
  reflect_every: option(count, 0, 'ask the agent to take stock after every N iterations'),
  reflect_instructions: optional(text('TEXT'), 'what to ask then'),
  approve_each: option(toggle, false, 'pause for your approval after each task'),
  deliver: option(choice('edit-only', 'draft-pr', 'pr'), 'edit-only', 'open a pull request (edit-only)'),
  autofix: option(choice('none', 'ci', 'comment'), 'none', 'fix red CI, or that and review comments (none)'),
  merge: option(choice('never', 'auto', 'approved'), 'never', 'merge it when clean, or when approved (never)'),
  max_wait: option(timeout, '1h', 'pause after waiting this long on GitHub (1h)', both),
  host: option(text('claude|codex'), '', 'the agent to run (claude)', headless),
  context: option(choice('fresh', 'compact', 'keep'), 'fresh', 'what an iteration remembers (fresh)', headless),
  iteration_timeout: option(timeout, '1h', 'time allowed for each iteration (1h)', { ...both, ...headless }),
  background_wait: option(duration, '1m', 'how long to wait for a background command', config),
  ci_grace: option(duration, '1m', 'how long checks get to register after a push', config),
  trusted_bots: option(listOf(text('LOGIN')), [], 'bots whose review comments reach the agent', config),
  checkpoints: option(toggle, true, 'record the files after each iteration', config),
  notify: option(toggle, true, 'send desktop notifications', config),
};

/** Options that only steer the command that they are given to. */
const switches = {
  prompt_file: optional(text('FILE'), 'read the prompt from a file, once'),
  force: option(toggle, false, 'act on, or replace, a loop that another session runs'),
  preset: optional(choice('check', 'pr', 'delegate'), 'start from a preset', headless),
  worktree: option(toggle, false, 'work in a new git worktree and branch', headless),
  purge: option(toggle, false, "also delete the loop's records and checkpoints"),
  all: option(toggle, false, 'include ended and archived loops'),
  json: option(toggle, false, 'print JSON'),
  dry_run: option(toggle, false, 'only list what would change'),
  out: optional(text('FILE'), 'where to write it'),
};

const declared = { ...settings, ...switches };
type ValuesOf<Table> = { [Key in keyof Table]: Table[Key] extends { fallback: infer T } ? T : never };

export type Settings = ValuesOf<typeof settings>;
export type OptionKey = keyof typeof declared;
/** The options that someone set. */
export type Given = Partial<ValuesOf<typeof declared>>;

export const options = declared as Record<OptionKey, Option>;
export const settingKeys = Object.keys(settings) as (keyof Settings)[];
export const defaults = Object.fromEntries(settingKeys.map((key) => [key, settings[key].fallback])) as Settings;

export const flagOf = (key: string): string => `--${key.replaceAll('_', '-')}`;

export const settingsIn = (given: Given): Partial<Settings> =>
  Object.fromEntries(Object.entries(given).filter(([key, value]) => key in settings && value !== undefined));

export const emptyValue = (key: OptionKey): null | [] => (options[key].kind.repeatable ? [] : null);

/** Checks one value. `label` is what the person knows it by: a flag, a key or a tool's parameter. */
export function readValue(key: OptionKey, value: unknown, label = flagOf(key)): unknown {
  const { kind } = options[key];
  const read = kind.read(value);
  if (read === undefined) throw new Refusal(`${label} expects ${kind.expected}, but got ${JSON.stringify(value)}.`);
  return read;
}
