// Small pieces of text that several views share.
import { iterationOf } from '../loop/feed.js';
import type { Loop } from '../loop/loop.js';
import { inert, oneLine } from '../loop/text.js';
import { awakeClock } from '../system/clock.js';

export function span(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
    : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}

export function amount(count: number): string {
  if (count < 1000) return String(count);
  const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
  return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}

export const dollars = (cost: number): string => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);

export const clockTime = (time: number | string): string => new Date(time).toTimeString().slice(0, 5);

/** What the agent said, without its promise tag. */
export const lastWords = (words: string, length = 100): string =>
  oneLine(inert(words.replace(/<(promise|accept)>.*?<\/\1>\s*$/gms, '')), length) ||
  oneLine(inert(words), length) ||
  '(said nothing)';

export const standingOf = ({ status, reason, archived }: Loop): string =>
  `${status}${reason ? ` (${reason})` : ''}${archived ? ', archived' : ''}`;

export const elapsedOf = ({ status, elapsed_ms, clock }: Loop): number =>
  elapsed_ms + (status === 'running' && clock > 0 ? Math.max(0, awakeClock() - clock) : 0);

/** Time, tokens, cost and plan progress, as far as there are any. */
export function spentBy(loop: Loop): string[] {
  const { tokens, cost, last } = loop;
  const parts = [
    span(elapsedOf(loop)),
    tokens > 0 && `${amount(tokens)} tokens`,
    cost > 0 && dollars(cost),
    last?.plan && `${last.plan.done}/${last.plan.total} done`,
  ];
  return parts.filter((part) => typeof part === 'string');
}

export const progressOf = (loop: Loop): string => [iterationOf(loop), ...spentBy(loop)].join(' · ');

/** Lines up cells in columns. The last cell of a row may be any length. */
export function columns(rows: string[][], indent = ''): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) => (indent + row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).trimEnd());
}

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

/** Cuts a line to the width of the terminal. Wide characters are taken to fill two cells. */
export function fit(text: string, width = (process.stdout.columns || 80) - 1): string {
  let used = 0;
  const chars = [...inert(text).replace(/[\n\t]/g, ' ')];
  const kept = chars.filter((char) => {
    used += /[\u1100-\u115f\u2e80-\ud7a3\uf900-\uff60]|\p{Emoji_Presentation}/u.test(char) ? 2 : 1;
    return used < width;
  });
  return used <= width ? chars.join('') : `${kept.join('')}…`;
}
