// Colour at a terminal.
import { proofOf } from '../guard/proof.js';
import type { Evidence, Loop } from '../loop/loop.js';

const CODES = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Colour = keyof typeof CODES;

const STATUS_COLOURS: Record<Loop['status'], Colour> = {
  running: 'cyan',
  paused: 'yellow',
  completed: 'green',
  failed: 'red',
  cancelled: 'dim',
};

export const RESULT_COLOURS: Record<Evidence['result'], Colour> = {
  pass: 'green',
  flaky: 'yellow',
  retry: 'red',
  wait: 'yellow',
  pause: 'yellow',
};

export function paint(colour: Colour | undefined, text: string): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return colour && hasColour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

export const colourOf = (loop: Loop): Colour => (proofOf(loop) === 'doubtful' ? 'yellow' : STATUS_COLOURS[loop.status]);
