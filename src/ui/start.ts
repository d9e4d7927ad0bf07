// What Ralph understood of a start.

import type { Started } from '../actions/start.js';
import { columns } from '../base/columns.js';
import { amount } from '../base/format.js';
import { oneLine, plural } from '../base/text.js';
import { pullRequestOf } from '../gates/delivery/state.js';
import { endsOnWord } from '../gates/proof.js';
import { type Syntax, spell } from '../loop/caller.js';
import { isScored } from '../loop/goal.js';
import { hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { flagOf, type Settings } from '../loop/options.js';
import { promiseTag } from '../loop/tags.js';
import { scoreTerms } from './score.js';

const ORIGINS = { flag: '', config: ' (config)', preset: ' (preset)', prompt: ' (from the prompt)' };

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

/** With `origins`, each value that the person did not type says where it came from. */
export function termsOf(loop: Loop, origins?: Started['origins']): string[] {
  const term = (key: keyof Settings, text: unknown) => {
    const origin = origins?.[key];
    return text ? [`${text}${origins ? (origin ? ORIGINS[origin] : ' (default)') : ''}`] : [];
  };
  const limits = [
    ...term(
      'max_iterations',
      loop.settings.max_iterations ? plural(loop.settings.max_iterations, 'iteration') : 'unlimited iterations',
    ),
    ...term('max_time', loop.settings.max_time),
    ...term('max_tokens', loop.settings.max_tokens && `${amount(loop.settings.max_tokens)} tokens`),
    ...term('max_cost', loop.settings.max_cost && `$${loop.settings.max_cost}`),
    ...term('stall', loop.settings.stall ? stallOf(loop.settings) : 'no stall check'),
  ];
  const pacing = (['items_per_iteration', 'reflect_every', 'approve_each'] as const).flatMap((key) =>
    term(key, loop.settings[key] && `${flagOf(key)}${loop.settings[key] === true ? '' : ` ${loop.settings[key]}`}`),
  );
  const delivery =
    loop.settings.deliver === 'edit-only'
      ? []
      : (['deliver', 'autofix', 'merge'] as const).flatMap((key) => term(key, `${key} ${loop.settings[key]}`));
  const reviewer = loop.settings.reviewer
    ? term('reviewer', `by ${loop.settings.reviewer}`)
    : term('review', loop.settings.review && 'by a separate agent');
  const rows: [string, string[]][] = [
    ['Task', [oneLine(loop.prompt, 70)]],
    ['Done on', scoreTerms(loop) ?? claimOf(loop, term)],
    ['Limits', [limits.join(', ')]],
    [
      'Checks',
      loop.settings.verify.flatMap(({ run, final }) => term('verify', final ? `${run}, on the final claim` : run)),
    ],
    [
      'Hidden',
      term('hidden_check', loop.settings.hidden_check.length && plural(loop.settings.hidden_check.length, 'check')),
    ],
    ['Guard', term('guard', loop.settings.guard !== 'warn' && loop.settings.guard)],
    ['Protected', term('protect', loop.settings.protect.join(', '))],
    ['Review', [...reviewer, ...loop.settings.accept]],
    ['Commits', term('commit', loop.settings.commit && 'for finished work, on the current branch')],
    ['Pacing', pacing.length > 0 ? [pacing.join(', ')] : []],
    ['Delivery', delivery.length > 0 ? [delivery.join(', '), ...[pullRequestOf(loop) ?? []].flat()] : []],
    [
      'Runs',
      hasRunner(loop)
        ? [
            `${[loop.settings.host, ...loop.settings.host_args].join(' ')}, ${term('context', `${loop.settings.context} context`)}`,
            `in ${loop.folder}`,
          ]
        : [],
    ],
    ['Fallback', hasRunner(loop) ? term('fallback', loop.settings.fallback.join(', then ')) : []],
    ['Allowed', hasRunner(loop) ? loop.settings.allow.flatMap((pattern) => term('allow', pattern)) : []],
  ];
  return columns(
    rows.flatMap(([label, lines]) => lines.map((line, index) => [index === 0 ? label : '', line])),
    '  ',
  );
}

function claimOf(loop: Loop, term: (key: keyof Settings, text: unknown) => string[]): string[] {
  if (loop.settings.write_plan) return [`a plan in ${loop.settings.write_plan} that Ralph can read`];
  if (loop.settings.plan && loop.settings.task.length > 0)
    return [`task ${loop.settings.task.join(', ')} of ${loop.settings.plan}`];
  if (loop.settings.plan) return [`every item of ${loop.settings.plan}`];
  if (loop.settings.until_moved) return [`${loop.settings.until_moved} all moved`];
  if (loop.settings.completion_promise !== null)
    return term('completion_promise', promiseTag(loop.settings.completion_promise));
  return [loop.settings.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit'];
}

const stallOf = (settings: Settings): string =>
  isScored(settings) ? `stop after ${settings.stall} with no gain` : `pause after ${settings.stall} with no change`;
