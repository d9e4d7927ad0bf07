// Small pieces of text that several views share.

import { awakeClock } from '../base/clock.js';
import { amount, dollars, span } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { iterationOf } from '../loop/note.js';
import { bestSoFar } from './score.js';

export function statusText({ status, reason, archived }: Loop): string {
  const text = reason ? `${status} (${reason})` : status;
  return archived ? `${text}, archived` : text;
}

export function elapsedOf({ status, usage: { elapsed_ms, clock } }: Loop): number {
  const isCounting = status === 'running' && clock > 0;
  return isCounting ? elapsed_ms + Math.max(0, awakeClock() - clock) : elapsed_ms;
}

/** Time, tokens, cost and plan progress, as far as there are any. */
export function spentBy(loop: Loop): string[] {
  const { tokens, cost } = loop.usage;
  const plan = loop.work.last?.plan;
  const parts = [span(elapsedOf(loop))];
  if (tokens > 0) parts.push(`${amount(tokens)} tokens`);
  if (cost > 0) parts.push(dollars(cost));
  // This counts items, and ticks that the gates have yet to pass, so it must not read as tasks that are done.
  if (plan) parts.push(`${plan.done}/${plan.total} ticked`);
  return parts;
}

export const progressOf = (loop: Loop): string => [iterationOf(loop), ...bestSoFar(loop), ...spentBy(loop)].join(' · ');

export function counterOf({ iteration, settings: { max_iterations } }: Loop): string {
  return max_iterations > 0 ? `${iteration}/${max_iterations}` : String(iteration);
}

/** Dollars where the host reports them, and otherwise tokens. */
export function costOf({ cost, tokens }: { cost: number; tokens: number }): string {
  if (cost > 0) return dollars(cost);
  return tokens > 0 ? `${amount(tokens)} tokens` : '-';
}

/** Puts the sections of a view one below the other. An empty one takes no line. */
export const stack = (...sections: (string | string[])[]): string => sections.flat().filter(Boolean).join('\n');

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
