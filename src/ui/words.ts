// Small pieces of text that several views share.

import { awakeClock } from '../base/clock.js';
import { amount, dollars, span } from '../base/format.js';
import type { Loop } from '../loop/loop.js';
import { iterationOf } from '../loop/note.js';

export const statusText = ({ status, reason, archived }: Loop): string =>
  `${status}${reason ? ` (${reason})` : ''}${archived ? ', archived' : ''}`;

export const elapsedOf = ({ status, usage: { elapsed_ms, clock } }: Loop): number =>
  elapsed_ms + (status === 'running' && clock > 0 ? Math.max(0, awakeClock() - clock) : 0);

/** Time, tokens, cost and plan progress, as far as there are any. */
export function spentBy(loop: Loop): string[] {
  const { tokens, cost } = loop.usage;
  const { last } = loop.work;
  const parts = [
    span(elapsedOf(loop)),
    tokens > 0 && `${amount(tokens)} tokens`,
    cost > 0 && dollars(cost),
    last?.plan && `${last.plan.done}/${last.plan.total} done`,
  ];
  return parts.filter((part) => typeof part === 'string');
}

export const progressOf = (loop: Loop): string => [iterationOf(loop), ...spentBy(loop)].join(' · ');

const COLOURS = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Colour = keyof typeof COLOURS;

export const paint = (colour: Colour, text: string): string =>
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m`
    : text;

export const STATUS_COLOURS: Record<Loop['status'], Colour> = {
  running: 'cyan',
  paused: 'yellow',
  completed: 'green',
  failed: 'red',
  cancelled: 'dim',
};
