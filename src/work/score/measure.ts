// Runs a score's command.
import { readEnd } from '../../base/files.js';
import type { Supervision } from '../../base/job.js';
import { usefulEnd } from '../../base/text.js';
import { runCommand } from '../../checks/run.js';
import type { Site } from '../../checks/site.js';
import { isSameUnit, type Problem, type Reading, readScore } from './number.js';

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

export async function measure(meter: Meter, site: Site): Promise<Reading | Failure> {
  const { command, log, unit } = meter;
  const supervision = meter.supervision();
  const { code, timedOut, bytes } = await runCommand(command, site, log, supervision);
  supervision.signal.throwIfAborted();

  const printed = bytes > 0 ? readEnd(log, Math.min(bytes, 64_000)) : '';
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
