// Runs a score's command.
import { readEnd } from '../../base/files.js';
import type { Supervision } from '../../base/job.js';
import { clip, collapse, usefulEnd } from '../../base/text.js';
import { runCommand } from '../../checks/run.js';
import type { Site } from '../../checks/site.js';

export interface Meter {
  command: string;
  /** The unit of earlier runs, which this one must have too. */
  unit?: string;
  log: string;
  /** Called before each run. It throws if no more are wanted. */
  supervision(): Supervision;
}

export interface Failure extends Problem {
  /** The end of what the command printed. */
  output: string;
}

export interface Series extends Reading {
  runs: number[];
}

const RUNS_AT_START = 5;

interface Reading {
  value: number;
  unit: string;
  /** The line that it stood in. */
  line: string;
}

/** Completes "the command ...". */
interface Problem {
  problem: string;
}

/** Digits with all that may join them into one figure, so that the end of `1:30` or `1m30s` is never taken alone. */
const FIGURE =
  /(?<![\p{L}\d_])(?:(?<![.\p{L}])\.)?\d+(?:(?:[.,:/'’_\u00a0\u202f\u2009-]|e[+-]?|[a-z]{1,3}| (?=\d{3}(?!\d)))\d+)*/giu;
const UNIT = /^[ \t\u00a0\u202f]*([\p{L}%°][\p{L}%/]*)(?![\p{L}%/]|[._\\-]?\w)/u;
const NOT_A_NUMBER = /\b(?:NaN|nan|Infinity|inf|undefined|null|None|n\/a|N\/A)\b|[^\P{Nd}0-9]+/u;
/** What stands before a number that is only the end of something: `3 ± 0.2`, `41 / 50`, `1 min 30`, `size-5`, `p95.5`. */
const LEADS_INTO_IT = /(?:(?:±|\+\/?-)\s*|\d \/ |\d ?(?:h|m|min|minutes?|s|sec) |[\p{L}\d][−-]|\p{L}\d+[.,]|\p{L}\/)$/u;
const LONGEST_LINE = 200;

export async function measure(meter: Meter, site: Site): Promise<Reading | Failure> {
  const { command, log, unit } = meter;
  const supervision = meter.supervision();
  const run = { ...site, log, supervision: () => supervision };
  const { code, timedOut, printed } = await runCommand(command, run, (ran) => ({
    ...ran,
    printed: readEnd(ran.output, 64_000),
  }));
  supervision.signal.throwIfAborted();
  const failure = (problem: string): Failure => ({ problem, output: usefulEnd(printed, 1500) });
  if (timedOut) return failure('took longer than --verify-timeout allows');
  if (code !== 0) return failure(`failed with exit code ${code}`);
  const reading = readScore(printed);
  if ('problem' in reading) return failure(reading.problem);
  if (unit === undefined || isSameUnit(unit, reading.unit)) return reading;
  return failure(`changed its unit from ${unit || 'none'} to ${reading.unit || 'none'}: "${reading.line}"`);
}

/** Measures the same files several times, which shows whether their score varies. The reading is the last run's. */
export async function measureSeries(meter: Meter, site: Site): Promise<Series | Failure> {
  const runs: number[] = [];
  for (let { unit } = meter; ; ) {
    const reading = await measure({ ...meter, unit }, site);
    if ('problem' in reading) return reading;
    unit = reading.unit;
    runs.push(reading.value);
    if (runs.length === RUNS_AT_START) return { ...reading, runs };
  }
}

/** Reads a score from a command's output: the last number, with its unit. */
export function readScore(output: string): Reading | Problem {
  const text = usefulEnd(output, 16_000);
  const match = [...text.matchAll(FIGURE)].at(-1);
  if (!match) return { problem: text ? `printed no number: "${endOf(text)}"` : 'printed no number' };
  const before = text.slice(0, match.index).split('\n').at(-1) ?? '';
  const after = text.slice(match.index + match[0].length);
  const line = endOf(before + match[0]) + clip(after.split('\n')[0]?.trimEnd() ?? '', 60);

  // An earlier number must not stand in for a result that went wrong.
  const nonsense = NOT_A_NUMBER.exec(after)?.[0];
  if (nonsense) return { problem: `printed ${nonsense} after its last number: "${endOf(text)}"` };
  const size = LEADS_INTO_IT.test(before.slice(-40)) ? undefined : sizeOf(match[0]);
  if (size === undefined) return { problem: `printed a number that can be read in two ways: "${line}"` };
  if (!Number.isFinite(size)) return { problem: `printed a number that is too large: "${line}"` };
  const value = /[−–-][$€£]?$/.test(before) ? 0 - size : size;
  return { value, unit: UNIT.exec(after)?.[1] ?? '', line };
}

/** `1 error` and `2 errors` have the same unit. `ms` and `m` do not. */
export function isSameUnit(one: string, other: string): boolean {
  const stemOf = (unit: string) => unit.replace(/(?<=\p{L}{3})(?:ies|es|s|e|y)$/u, '');
  return stemOf(one) === stemOf(other);
}

/** Nothing if the figure has no single meaning, as with `1,234`, `1 234`, `41/50` and `1.2.3`. */
function sizeOf(figure: string): number | undefined {
  const [, digits = '', exponent = ''] = /^(.*?)(e[+-]?\d+)?$/i.exec(figure) ?? [];
  if (/^\d*\.?\d+$/.test(digits)) return Number(digits + exponent);
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  if (/^\d+,\d+$/.test(digits)) return Number(digits.replace(',', '.') + exponent);

  const grouped = /^([1-9]\d{0,2}([.,'’_\u00a0\u202f\u2009])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  if (!grouped) return undefined;
  const [, whole = '', , fraction = '0'] = grouped;
  return Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
}

function endOf(text: string): string {
  const line = collapse(text.split('\n').at(-1) ?? '');
  return line.length > LONGEST_LINE ? `…${line.slice(-LONGEST_LINE)}` : line;
}
