// What the person reads once the agent has written a plan.
import { Refusal } from '../base/errors.js';
import { platform } from '../base/platform.js';
import { plural } from '../base/text.js';
import { hostName } from '../hosts/list.js';
import type { Syntax } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { writtenPlanOf } from '../work/planning/work.js';
import { planLines } from './plan.js';
import { spentBy } from './words.js';

/** Nothing, if the plan is not there to be run. */
export function writtenPlanMessage(loop: Loop, syntax: Syntax): string | undefined {
  const plan = writtenPlanOf(loop);
  if (loop.status !== 'completed' || plan instanceof Refusal) return undefined;
  const optional = plan.tasks.filter(({ required }) => !required).map(({ id }) => id);
  return [
    `Wrote ${loop.settings.write_plan} (${spentBy(loop).join(', ')}). Ralph reads ${plural(plan.tasks.length, 'task')} in it:`,
    ...planLines(plan, new Set(optional)),
    'Read it, and edit what you like. Then run it, or add --dry-run to try it first:',
    `  ${runCommand(loop, syntax)}`,
  ].join('\n');
}

function runCommand({ settings }: Loop, syntax: Syntax): string {
  const file = settings.write_plan as string;
  if (syntax !== 'terminal') return `${syntax}ralph ${file}`;
  const words = ['ralph', 'run', '--plan', file];
  if (settings.host !== hostName('')) words.push('--host', settings.host);
  return words.map(platform.quote).join(' ');
}
