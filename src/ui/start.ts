// What Ralph understood of a start.
import type { Started } from '../actions/start.js';
import { columns } from '../base/columns.js';
import { amount } from '../base/format.js';
import { oneLine, plural } from '../base/text.js';
import { type Syntax, spell } from '../loop/caller.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { flagOf, type Settings } from '../loop/options.js';
import { promiseTag } from '../loop/tags.js';

const ORIGINS = { flag: '', config: ' (config)', preset: ' (preset)', prompt: ' (from the prompt)' };

export function startMessage({ loop, notices, origins }: Started, syntax: Syntax): string {
  const stop = syntax === 'terminal' ? 'Ctrl-C pauses it.' : `${spell(syntax, 'cancel')} ends it.`;
  return [`Ralph loop ${titleOf(loop)} started. ${stop}`, ...termsOf(loop, origins), ...notices].join('\n');
}

/** With `origins`, each value that the person did not type says where it came from. */
export function termsOf(loop: Loop, origins?: Started['origins']): string[] {
  const term = (key: keyof Settings, text: unknown) => {
    const origin = origins?.[key];
    return text ? [`${text}${origins ? (origin ? ORIGINS[origin] : ' (default)') : ''}`] : [];
  };
  const limits = [
    ...term('max_iterations', loop.max_iterations ? plural(loop.max_iterations, 'iteration') : 'unlimited iterations'),
    ...term('max_time', loop.max_time),
    ...term('max_tokens', loop.max_tokens && `${amount(loop.max_tokens)} tokens`),
    ...term('max_cost', loop.max_cost && `$${loop.max_cost}`),
    ...term('stall', loop.stall ? `pause after ${loop.stall} with no change` : 'no stall check'),
  ];
  const pacing = (['items_per_iteration', 'reflect_every', 'approve_each'] as const).flatMap((key) =>
    term(key, loop[key] && `${flagOf(key)}${loop[key] === true ? '' : ` ${loop[key]}`}`),
  );
  const delivery =
    loop.deliver === 'edit-only'
      ? []
      : (['deliver', 'autofix', 'merge'] as const).flatMap((key) => term(key, `${key} ${loop[key]}`));
  const rows: [string, string[]][] = [
    ['Task', [oneLine(loop.prompt, 70)]],
    ['Done on', claimOf(loop, term)],
    ['Limits', [limits.join(', ')]],
    ['Checks', loop.verify.flatMap(({ run, final }) => term('verify', final ? `${run}, on the final claim` : run))],
    ['Protected', term('protect', loop.protect.join(', '))],
    ['Review', [...term('review', loop.review && 'by a separate agent'), ...loop.accept]],
    ['Pacing', pacing.length > 0 ? [pacing.join(', ')] : []],
    ['Delivery', delivery.length > 0 ? [delivery.join(', '), ...(loop.delivery?.url ? [loop.delivery.url] : [])] : []],
    [
      'Runs',
      loop.owner?.headless
        ? [
            `${[loop.host, ...loop.host_args].join(' ')}, ${term('context', `${loop.context} context`)}`,
            `in ${loop.folder}`,
          ]
        : [],
    ],
  ];
  return columns(
    rows.flatMap(([label, lines]) => lines.map((line, index) => [index === 0 ? label : '', line])),
    '  ',
  );
}

function claimOf(loop: Loop, term: (key: keyof Settings, text: unknown) => string[]): string[] {
  if (loop.plan) return [`every item of ${loop.plan}`];
  if (loop.until_moved) return [`${loop.until_moved} all moved`];
  if (loop.completion_promise !== null) return term('completion_promise', promiseTag(loop.completion_promise));
  return [loop.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit'];
}
