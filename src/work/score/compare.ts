// Measures a try against the best files. Those are run in a copy, so a kill at any moment leaves the project as it was.

import { recordsOf } from '../../base/locate.js';
import { inCopy } from '../../checks/copy.js';
import { type Site, siteOf } from '../../checks/site.js';
import { examine } from '../../guard/examine.js';
import { guardState } from '../../guard/state.js';
import { isBetter } from '../../loop/claims.js';
import type { GateContext } from '../../loop/gate.js';
import { type Loop, type Snapshot, update } from '../../loop/loop.js';
import { milliseconds } from '../../loop/values.js';
import { withGoodTree } from '../../steps/good.js';
import { iterationsOf, readJournal } from '../../store/journal.js';
import { heldFiles } from './held.js';
import { type Failure, type Meter, measure, measureSeries } from './measure.js';
import { type Gain, median, nextMeasurement, noiseOf, type Runs } from './noise.js';
import { BEST, type Measured, scoreOf, scoreState } from './state.js';
import { figure } from './words.js';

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

function meterOf(context: GateContext): Meter {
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

/** Measures the best files again, once the person has changed them. */
export async function measureBestAgain(context: GateContext): Promise<void> {
  const { loop } = context;
  const score = scoreOf(loop);
  const good = loop.work.good as Snapshot;
  const isInPlace = (await context.snapshot())?.tree === good.tree;
  if (isInPlace) await takeInFindings(context);
  const measureAt = (site: Site) => measureSeries(meterOf(context), site);
  const series = await (isInPlace ? measureAt(siteOf(loop)) : inCopy(loop, good, measureAt));
  if ('problem' in series) {
    throw new Error(
      `the best files have been changed, and now the score command ${series.problem}. Mend that, or take the change back with: ralph rewind ${loop.id} ${BEST}`,
    );
  }

  // What the command itself has written is no try.
  const files = isInPlace ? ((await context.snapshot()) as Snapshot) : good;
  if (isInPlace) await context.keepFiles(BEST);
  const value = median(series.runs);
  const best = { value, runs: series.runs, tree: files.tree, head: good.head, iteration: originOf(loop, value) };
  const measure = await heldFiles(loop, score.command, files.tree);
  const noise = score.noise || noiseOf(series.runs);
  const changes = scoreState.set(context.loop, { ...measure, best, noise, pending: undefined });
  context.remember((now) => withGoodTree(update(now, changes), { tree: files.tree, content: files.content }));
  context.tell(
    `The best files have changed, so they were measured again: ${figure(score, best.value)}, where it was ${figure(score, score.best.value)}.`,
  );
}

/** The iteration that the best files come from, which a rewind changes. It is 0 if no gain is left in them. */
function originOf(loop: Loop, value: number): number {
  const { best, start, direction } = scoreOf(loop);
  const tree = loop.work.good?.tree;
  if (tree === loop.work.base?.tree || !isBetter(direction, value, start)) return 0;
  const same = iterationsOf(readJournal(loop)).find(({ snapshot }) => snapshot?.tree === tree);
  return same?.iteration ?? best.iteration;
}

/** A test that the person has taken out makes the result doubtful, but must not count against every later try. */
async function takeInFindings(context: GateContext): Promise<void> {
  const { verify, guard } = context.loop.settings;
  if (verify.length === 0 || guard === 'off') return;
  const { findings } = await examine(context);
  context.remember(guardState.set(context.loop, { findings, sent: findings.map(({ key }) => key) }));
}
