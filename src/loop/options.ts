// Every option, declared once. Slash commands, the CLI, the config, the tools, the state file and help all read this.

import { Refusal } from '../base/errors.js';
import * as who from './access.js';
import { agentAccess, agentName, reviewerAccess } from './agent-name.js';
import * as kinds from './values.js';

export type Preset = NonNullable<Given['preset']>;

/** The headings of a long `--help`, in the order in which it shows them. */
export const groups = {
  main: 'Common options:',
  ending: 'When to stop:',
  proof: 'Proof:',
  plans: 'Plans and tasks:',
  agents: 'Agents:',
  worktrees: 'Worktrees:',
  scores: 'Scores:',
  delivery: 'Pull requests:',
  other: 'Other options:',
};

export interface Option<T = unknown> {
  kind: kinds.Kind<T>;
  fallback: T;
  help: string;
  /** Its heading in `--help`. The default is `other`. */
  group?: keyof typeof groups;
  /**
   * Where it can be set: as a flag (the default), in the config, in both, as a flag of a new loop only, as the
   * arguments after `--`, or by the command itself.
   */
  from?: 'both' | 'config' | 'start' | 'rest' | 'command';
  /** Help for the `--no-` form, which empties the option. */
  negation?: string;
  /** It is for `ralph run` only. */
  headless?: boolean;
  /** Other programs have a flag of this name. Straight after a slash command's prose, it is part of the prompt. */
  common?: boolean;
}

/** An option that a loop keeps. */
export interface Setting<T = unknown> extends Option<T> {
  access: who.Access<T>;
}

type Extras = Omit<Option, 'kind' | 'fallback' | 'help'>;

function option<T>(kind: kinds.Kind<T>, fallback: NoInfer<T>, help: string, extras?: Extras): Option<T> {
  return { kind, fallback, help, ...extras };
}

function setting<T>(access: who.Access<NoInfer<T>>, ...declaration: Parameters<typeof option<T>>): Setting<T> {
  return { ...option<T>(...declaration), access };
}

const { check, choice, count, dollars, duration, listOf, orNone, text, timeout, toggle, tokens, workers } = kinds;
const both = { from: 'both' } as const;
const config = { from: 'config' } as const;
const headless = { headless: true };
const common = { common: true };
const score = { from: 'start', common: true } as const;

const delivery = who.levels(['edit-only', 'draft-pr', 'pr'], (next) => next === 'edit-only');
const fixing = who.levels(['none', 'ci', 'comment'], () => true);
const guarding = who.levels(['strict', 'warn', 'off'], () => false);
const confinement = who.levels(['on', 'auto', 'off'], () => false);
const merging = who.levels(['never', 'approved', 'auto'], () => false);

export const settings = {
  max_iterations: setting(who.limit, count, 10, 'end after N iterations; 0 is unlimited (10, or 3 per task)', {
    ...both,
    group: 'main',
  }),
  completion_promise: setting(
    who.fixed,
    orNone(kinds.promise),
    'COMPLETE',
    "ends the loop (the prompt's tag, or COMPLETE)",
    { negation: 'run to the cap, or until the checks pass', group: 'ending' },
  ),
  name: setting(who.anyone, orNone(kinds.name), null, 'a name to use instead of the id', { group: 'main' }),
  max_time: setting(who.limit, orNone(duration), null, 'end after this much running time', { ...both, group: 'main' }),
  max_tokens: setting(who.limit, orNone(tokens), null, 'end after this many tokens', { ...both, group: 'ending' }),
  max_cost: setting(who.limit, orNone(dollars), null, 'end at this cost, as the host reports it (ralph run only)', {
    ...both,
    group: 'main',
  }),
  stall: setting(who.limit, count, 5, 'pause after N iterations that change nothing; 0 is off (5)', {
    ...both,
    group: 'ending',
  }),

  verify: setting(who.checks, listOf(check), [], 'a check that must exit 0; repeatable', {
    ...both,
    negation: "leave out the config's checks, or the project's own",
    group: 'main',
  }),
  verify_timeout: setting(who.noticed, timeout, '10m', 'time allowed for each check (10m)', {
    ...both,
    group: 'proof',
  }),
  hidden_check: setting(
    who.hiddenChecks,
    listOf(text('CMD')),
    [],
    'a check that the agent is never shown; repeatable',
    { group: 'proof' },
  ),
  guard: setting(
    guarding,
    choice('warn', 'strict', 'off'),
    'warn',
    'with strict, a doubtful result waits for you (warn)',
    { ...both, ...common, group: 'proof' },
  ),
  protect: setting(who.requirements, listOf(text('GLOB')), [], 'files that must end as they began; repeatable', {
    ...both,
    group: 'proof',
  }),
  review: setting(who.requirement, toggle, false, 'have a separate, read-only agent judge the change', {
    group: 'proof',
  }),
  reviewer: setting(
    reviewerAccess,
    orNone(agentName),
    null,
    'have this agent review it, such as codex or claude:opus',
    { ...common, group: 'proof' },
  ),
  accept: setting(who.requirements, listOf(text('TEXT')), [], 'a criterion for that reviewer; repeatable', {
    group: 'proof',
  }),

  plan: setting(who.requirement, orNone(text('FILE')), null, 'done when this checklist or prd.json is', {
    group: 'main',
  }),
  issues: setting(
    who.personOnly,
    orNone(text('LABEL')),
    null,
    'take the plan from the open GitHub issues with this label',
    {
      from: 'start',
      ...headless,
      ...common,
      group: 'plans',
    },
  ),
  until_moved: setting(who.requirement, orNone(text('GLOB')), null, 'done when these files have all moved away', {
    group: 'plans',
  }),
  write_plan: setting(who.fixed, orNone(text('FILE')), null, 'done when this plan is written', { from: 'command' }),
  task: setting(who.fixed, listOf(text('ID')), [], 'only this task of the plan; a start can repeat it', {
    ...common,
    negation: 'take the whole plan',
    group: 'plans',
  }),
  attempts: setting(who.noticed, count, 5, 'park a task after N iterations in which it does not move; 0 is off (5)', {
    ...both,
    ...common,
    group: 'plans',
  }),
  commit: setting(who.permission, toggle, false, 'make one commit for each finished task, or each gain', {
    ...both,
    ...common,
    group: 'main',
  }),
  parallel: setting(
    { ...who.limit, edit: 'confirm' },
    workers,
    1,
    'work on up to N tasks at a time, each in a worktree (1)',
    {
      ...headless,
      ...common,
      group: 'plans',
    },
  ),
  minimize: setting(who.personOnly, orNone(text('CMD')), null, 'keep what lowers the last number that CMD prints', {
    ...score,
    group: 'scores',
  }),
  maximize: setting(who.personOnly, orNone(text('CMD')), null, 'keep what raises it', { ...score, group: 'scores' }),
  target: setting(who.fixed, orNone(kinds.number), null, 'done when the score reaches this', {
    ...common,
    group: 'scores',
  }),
  items_per_iteration: setting(who.anyone, count, 0, 'ask for at most N items in an iteration', { group: 'plans' }),
  reflect_every: setting(who.anyone, count, 0, 'ask the agent to take stock after every N iterations', {
    group: 'plans',
  }),
  reflect_instructions: setting(who.anyone, orNone(text('TEXT')), null, 'what to ask then', { group: 'plans' }),
  approve_each: setting(who.requirement, toggle, false, 'pause for your approval after each task', { group: 'plans' }),

  deliver: setting(delivery, choice('edit-only', 'draft-pr', 'pr'), 'edit-only', 'open a pull request (edit-only)', {
    group: 'delivery',
  }),
  autofix: setting(fixing, choice('none', 'ci', 'comment'), 'none', 'fix red CI, or that and review comments (none)', {
    group: 'delivery',
  }),
  merge: setting(
    merging,
    choice('never', 'auto', 'approved'),
    'never',
    'merge it when clean, or when approved (never)',
    { group: 'delivery' },
  ),
  max_wait: setting(who.noticed, timeout, '1h', 'pause after waiting this long on GitHub (1h)', {
    ...both,
    group: 'delivery',
  }),

  host: setting(agentAccess, agentName, '', 'the agent to run: HOST, HOST:MODEL or acp:COMMAND (claude)', {
    ...headless,
    group: 'agents',
  }),
  fallback: setting(who.permissions, listOf(agentName), [], 'takes over at a limit, or after 3 failures; repeatable', {
    ...headless,
    ...common,
    negation: 'go on without a fallback',
    group: 'agents',
  }),
  escalate: setting(who.personOnly, orNone(agentName), null, 'gets a task that has used up its --attempts', {
    ...headless,
    ...common,
    negation: 'park such a task at once',
    group: 'agents',
  }),
  allow: setting(
    who.permissions,
    listOf(text('PATTERN')),
    [],
    'commands that the agent may run, such as "npm *"; repeatable',
    { ...both, ...headless, ...common, negation: "leave out the config's patterns", group: 'agents' },
  ),
  sandbox: setting(
    confinement,
    choice('auto', 'on', 'off'),
    'auto',
    'auto uses one where it works; on refuses to start without (auto)',
    { ...both, ...common, group: 'agents' },
  ),
  open: setting(
    who.permissions,
    listOf(kinds.opening),
    [],
    'let read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME through it; repeatable',
    { ...both, ...common, negation: "leave out the config's openings", group: 'agents' },
  ),
  host_args: setting(who.hostArguments, listOf(kinds.argument), [], 'arguments for the host', { from: 'rest' }),
  context: setting(who.noticed, choice('fresh', 'compact', 'keep'), 'fresh', 'what an iteration remembers (fresh)', {
    ...headless,
    group: 'agents',
  }),
  iteration_timeout: setting(who.noticed, timeout, '1h', 'time allowed for each iteration (1h)', {
    ...both,
    ...headless,
    group: 'ending',
  }),
  setup: setting(who.personOnly, orNone(text('CMD')), null, 'prepares a new worktree (the install of its lockfile)', {
    ...both,
    ...headless,
    ...common,
    negation: "leave out the config's setup",
    group: 'worktrees',
  }),
  preset: setting(who.noticed, orNone(choice('check', 'pr', 'delegate')), null, 'start from a preset', {
    from: 'start',
    ...headless,
  }),

  background_wait: setting(who.noticed, duration, '1m', 'how long to wait for a background command', config),
  ci_grace: setting(who.fixed, duration, '1m', 'how long checks get to register after a push', config),
  trusted_bots: setting(who.fixed, listOf(text('LOGIN')), [], 'bots whose review comments reach the agent', config),
  checkpoints: setting(who.fixed, toggle, true, 'record the files after each iteration', config),
  notify: setting(who.noticed, toggle, true, 'send desktop notifications', config),
};

/** Options that only steer the command that they are given to. */
const switches = {
  prompt_file: option(orNone(text('FILE')), null, 'read the prompt from a file, once', { group: 'main' }),
  force: option(toggle, false, 'act on, or replace, a loop that another session runs'),
  worktree: option(toggle, false, 'work in a new git worktree and branch', { ...headless, group: 'worktrees' }),
  webhook: option(orNone(text('URL')), null, 'post what needs you, and the end, to this URL', common),
  trust: option(toggle, false, "accept the config's present allow, open and sandbox keys"),
  purge: option(toggle, false, "also delete the loop's records and checkpoints"),
  all: option(toggle, false, 'include ended and archived loops'),
  json: option(toggle, false, 'print JSON', common),
  dry_run: option(toggle, false, 'only show what would happen', { ...common, group: 'main' }),
  detach: option(toggle, false, 'run headless in the background', { ...common, group: 'main' }),
  follow: option(toggle, false, 'go on printing until the loop stops'),
  out: option(orNone(text('FILE')), null, 'where to write it'),
};

const declared = { ...settings, ...switches };

type ValuesOf<Table> = { [Key in keyof Table]: Table[Key] extends { fallback: infer T } ? T : never };
export type Settings = ValuesOf<typeof settings>;
export type SettingKey = keyof Settings;
export type OptionKey = keyof typeof declared;
/** The options that someone set. */
export type Given = Partial<ValuesOf<typeof declared>>;

export const options = declared as Record<OptionKey, Option>;
export const settingOf = (key: SettingKey): Setting => settings[key] as Setting;
export const settingKeys = Object.keys(settings) as SettingKey[];
export const defaults = Object.fromEntries(settingKeys.map((key) => [key, settings[key].fallback])) as Settings;

/** The settings that can come from one of these places. A plain flag is `undefined`. */
export const settingsFrom = (...places: Option['from'][]): SettingKey[] =>
  settingKeys.filter((key) => places.includes(options[key].from));

export const flagOf = (key: string): string => `--${key.replaceAll('_', '-')}`;

export const settingsIn = (given: object): Partial<Settings> =>
  Object.fromEntries(Object.entries(given).filter(([key, value]) => key in settings && value !== undefined));

export const emptyValue = (key: OptionKey): null | [] => (options[key].kind.repeatable ? [] : null);

/** Checks one value. `label` is what the person knows it by: a flag, a key or a tool's parameter. */
export function readValue(key: OptionKey, value: unknown, label = flagOf(key)): unknown {
  const { kind } = options[key];
  const read = kind.read(value);
  if (read === undefined) throw new Refusal(`${label} expects ${kind.expected}, but got ${JSON.stringify(value)}.`);
  return read;
}

export const presets: Record<Preset, Partial<Settings>> = {
  check: {},
  pr: { deliver: 'draft-pr', autofix: 'comment', review: true, merge: 'never' },
  delegate: { deliver: 'pr', autofix: 'comment', review: true, merge: 'auto' },
};
