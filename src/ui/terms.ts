// A loop's settings as a table, for its start and its status.

import type { Started } from '../actions/ready.js';
import { columns } from '../base/columns.js';
import { amount, oneLine, plural } from '../base/text.js';
import { pullRequestOf } from '../github/delivery-state.js';
import { endsOnWord } from '../guard/proof.js';
import { type Syntax, spell } from '../loop/caller.js';
import { isScored } from '../loop/claims.js';
import { hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { flagOf, type Settings } from '../loop/options.js';
import { promiseTag } from '../loop/tags.js';
import { scoreTerms } from './score.js';

/** Adds to a setting's text where its value came from. */
type Label = (key: keyof Settings, text: string) => string;

/** Gives the lines of one row. A row with none is left out. */
type Row = (loop: Loop, label: Label) => string[];

const ORIGINS = {
  flag: '',
  project: " (the project's own)",
  environment: ' (from the environment)',
  config: ' (config)',
  preset: ' (preset)',
  prompt: ' (from the prompt)',
};

const ROWS: Record<string, Row> = {
  Task: ({ prompt }) => [oneLine(prompt, 70)],
  'Done on': (loop, label) => scoreTerms(loop) ?? [claim(loop, label)],
  Limits: limits,
  Checks: checks,
  Hidden: hiddenChecks,
  Guard: ({ settings: { guard } }, label) => (guard === 'warn' ? [] : [label('guard', guard)]),
  Protected: ({ settings: { protect } }, label) => (protect.length > 0 ? [label('protect', protect.join(', '))] : []),
  Review: review,
  Commits: commits,
  Pacing: pacing,
  Delivery: delivery,
  Runs: runner,
  Fallback: fallbacks,
  Sandbox: (loop, label) =>
    loop.sandbox ? [heldBy(loop), ...loop.settings.open.map((each) => label('open', `open to ${each}`))] : [],
  Allowed: (loop, label) => (hasRunner(loop) ? loop.settings.allow.map((pattern) => label('allow', pattern)) : []),
};

/** With `origins`, each value that the person did not type says where it came from. */
export function termsOf(loop: Loop, origins?: Started['origins']): string[] {
  const label: Label = (key, text) => {
    if (!origins) return text;
    const origin = origins[key];
    return text + (origin ? ORIGINS[origin] : ' (default)');
  };
  return tableOf(Object.entries(ROWS).map(([name, row]) => [name, row(loop, label)]));
}

/** The rows that a resume has changed. */
export function changedTerms(before: Loop, loop: Loop): string[] {
  const plain: Label = (_, text) => text;
  const changed = Object.entries(ROWS).filter(([, row]) => row(before, plain).join() !== row(loop, plain).join());
  return tableOf(changed.map(([name, row]) => [name, row(loop, plain).length > 0 ? row(loop, plain) : ['none']]));
}

function tableOf(rows: [name: string, lines: string[]][]): string[] {
  return columns(
    rows.flatMap(([name, lines]) => lines.map((line, index) => [index === 0 ? name : '', line])),
    '  ',
  );
}

function claim({ settings }: Loop, label: Label): string {
  if (settings.write_plan) return `a plan in ${settings.write_plan} that Ralph can read`;
  if (settings.issues && settings.task.length === 0) return `every issue with the label ${settings.issues}`;
  if (settings.plan && settings.task.length > 0) return `task ${settings.task.join(', ')} of ${settings.plan}`;
  if (settings.plan) return `every item of ${settings.plan}`;
  if (settings.until_moved) return `${settings.until_moved} all moved`;
  if (settings.completion_promise !== null) return label('completion_promise', promiseTag(settings.completion_promise));
  return settings.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit';
}

function limits({ settings }: Loop, label: Label): string[] {
  const { max_iterations, max_time, max_tokens, max_cost } = settings;
  const parts = [
    label('max_iterations', max_iterations ? plural(max_iterations, 'iteration') : 'unlimited iterations'),
  ];
  if (max_time) parts.push(label('max_time', max_time));
  if (max_tokens) parts.push(label('max_tokens', `${amount(max_tokens)} tokens`));
  if (max_cost) parts.push(label('max_cost', `$${max_cost}`));
  parts.push(label('stall', stallCheck(settings)));
  return inOneLine(parts);
}

function stallCheck(settings: Settings): string {
  if (!settings.stall) return 'no stall check';
  return isScored(settings)
    ? `stop after ${settings.stall} with no gain`
    : `pause after ${settings.stall} with no change`;
}

function checks({ settings }: Loop, label: Label): string[] {
  return settings.verify.map(({ run, final }) => label('verify', final ? `${run}, on the final claim` : run));
}

function hiddenChecks({ settings }: Loop, label: Label): string[] {
  const count = settings.hidden_check.length;
  return count > 0 ? [label('hidden_check', plural(count, 'check'))] : [];
}

function review({ settings }: Loop, label: Label): string[] {
  if (settings.reviewer) return [label('reviewer', `by ${settings.reviewer}`), ...settings.accept];
  return settings.review ? [label('review', 'by a separate agent'), ...settings.accept] : settings.accept;
}

function commits({ settings }: Loop, label: Label): string[] {
  return settings.commit ? [label('commit', 'for finished work, on the current branch')] : [];
}

function pacing({ settings }: Loop, label: Label): string[] {
  const parts: string[] = [];
  for (const key of ['items_per_iteration', 'reflect_every'] as const) {
    if (settings[key]) parts.push(label(key, `${flagOf(key)} ${settings[key]}`));
  }
  if (settings.approve_each) parts.push(label('approve_each', flagOf('approve_each')));
  return inOneLine(parts);
}

function delivery(loop: Loop, label: Label): string[] {
  const { settings } = loop;
  if (settings.deliver === 'edit-only') return [];
  const keys = ['deliver', 'autofix', 'merge'] as const;
  const lines = inOneLine(keys.map((key) => label(key, `${key} ${settings[key]}`)));
  const url = pullRequestOf(loop);
  return url ? [...lines, url] : lines;
}

function runner(loop: Loop, label: Label): string[] {
  if (!hasRunner(loop)) return [];
  const { host, host_args, context } = loop.settings;
  const command = [host, ...host_args].join(' ');
  return [`${command}, ${label('context', `${context} context`)}`, `in ${loop.folder}`];
}

function fallbacks(loop: Loop, label: Label): string[] {
  const { fallback } = loop.settings;
  return hasRunner(loop) && fallback.length > 0 ? [label('fallback', fallback.join(', then '))] : [];
}

const inOneLine = (parts: string[]): string[] => (parts.length > 0 ? [parts.join(', ')] : []);

const heldBy = (loop: Loop): string =>
  `on: ${hasRunner(loop) ? 'the agent, the checks' : 'the checks'} and git hooks cannot read your home folder or write outside the project`;

/** What Ralph understood of a start. */
export function startMessage(started: Started, syntax: Syntax, isDetached = false): string {
  const { loop } = started;
  const stop = syntax === 'terminal' && !isDetached ? 'Ctrl-C pauses it.' : `${cancelCommand(loop, syntax)} ends it.`;
  return [`Ralph loop ${titleOf(loop)} started. ${stop}`, ...termsAndNotices(started)].join('\n');
}

/** What a start and a dry run both show. */
export function termsAndNotices({ loop, notices, origins }: Started): string[] {
  const unchecked = endsOnWord(loop)
    ? ["With no check, only the agent's word will end it. --verify CMD adds one."]
    : [];
  return [...termsOf(loop, origins), ...unchecked, ...notices];
}

/** A conversation must say that it means a runner's loop. */
function cancelCommand(loop: Loop, syntax: Syntax): string {
  const command = spell(syntax, 'cancel', loop);
  return syntax !== 'terminal' && hasRunner(loop) ? `${command} --force` : command;
}
