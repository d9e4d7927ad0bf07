// Measures a try against the best files. Those are run in a copy, so a kill at any moment leaves the project as it was.
import { recordsOf } from '../../base/locate.js';
import { inCopy } from '../../checks/copy.js';
import { type Site, siteOf } from '../../checks/site.js';
import type { GateContext } from '../../loop/gate.js';
import { isBetter } from '../../loop/goal.js';
import type { Snapshot } from '../../loop/loop.js';
import { milliseconds } from '../../loop/values.js';
import { type Failure, type Meter, measure } from './measure.js';
import { type Gain, median, nextMeasurement, type Runs } from './noise.js';
import { type Measured, scoreOf, scoreState } from './state.js';

type Outcome = (Runs & { verdict: Gain }) | (Failure & { side: keyof Runs });

export async function compareWithBest(context: GateContext): Promise<Measured | Failure> {
  const { loop } = context;
  const { noise, best, direction } = scoreOf(loop);
  const first = await measure(meterOf(context), siteOf(loop));
  if ('problem' in first) return first;
  const files = (await context.snapshot()) as Snapshot;
  const tried = { tree: files.tree, iteration: loop.iteration };
  if (noise === 0) {
    const { value } = first;
    return { ...tried, value, runs: [value], against: best.value, isGain: isBetter(direction, value, best.value) };
  }

  const outcome = (await inTurns(context, files)) ?? (await againstEarlierRuns(context));
  if ('problem' in outcome) return outcome;
  const isGain = outcome.verdict === 'gain';
  return { ...tried, value: median(outcome.tried), runs: outcome.tried, against: median(outcome.best), isGain };
}

export function meterOf(context: GateContext): Meter {
  const { loop } = context;
  const { command, unit } = scoreOf(loop);
  const supervision = () => {
    context.ensureWanted();
    return context.supervision(milliseconds(loop.settings.verify_timeout));
  };
  return { command, unit, log: recordsOf(loop, `score-${loop.iteration}.log`), supervision };
}

/** The try gets a copy too, since a folder's disk, path and caches can all move a score. Nothing if copies do not work. */
async function inTurns(context: GateContext, files: Snapshot): Promise<Outcome | undefined> {
  const { loop } = context;
  const meter = meterOf(context);
  const takeTurns = (sites: Record<keyof Runs, Site>) => collect(context, (side) => measure(meter, sites[side]));
  const outcome = await inCopy(loop, loop.work.good as Snapshot, (best) =>
    inCopy(loop, files, (tried) => takeTurns({ best, tried })),
  );
  if (!('problem' in outcome) || outcome.side === 'tried') return outcome;
  if (!scoreOf(context.loop).failsInCopy) {
    context.remember(scoreState.set(context.loop, { failsInCopy: true }));
    context.tell(
      `In a copy of the best files the score command ${outcome.problem}. Whenever it does, a try is compared with earlier runs, so a machine that speeds up can pass for a gain.`,
    );
  }
  return undefined;
}

async function againstEarlierRuns(context: GateContext): Promise<Outcome> {
  const earlier = [...scoreOf(context.loop).best.runs];
  return collect(context, async (side) => {
    if (side === 'tried') return measure(meterOf(context), siteOf(context.loop));
    const value = earlier.shift();
    return value === undefined ? undefined : { value };
  });
}

/** If `run` has no more to give, the gain is not proven. */
async function collect(
  { loop }: GateContext,
  run: (side: keyof Runs) => Promise<{ value: number } | Failure | undefined>,
): Promise<Outcome> {
  const runs: Runs = { best: [], tried: [] };
  for (;;) {
    const step = nextMeasurement(runs, scoreOf(loop).direction);
    if (step === 'gain' || step === 'no-gain') return { ...runs, verdict: step };
    const reading = await run(step);
    if (!reading) return { ...runs, verdict: 'no-gain' };
    if ('problem' in reading) return { ...reading, side: step };
    runs[step].push(reading.value);
  }
}
