// Measures the best files again, once the person has changed them.
import type { Snapshot } from '../../loop/loop.js';
import { inCopy, type Site } from '../checks/copy.js';
import type { GateContext } from '../gate.js';
import { examine } from '../guard/examine.js';
import { guardState } from '../guard/state.js';
import { meterOf } from './compare.js';
import { heldFiles } from './held.js';
import { measureSeries } from './measure.js';
import { median, noiseOf } from './noise.js';
import { BEST, scoreOf, scoreState } from './state.js';
import { figure } from './words.js';

export async function measureBestAgain(context: GateContext): Promise<void> {
  const { loop } = context;
  const score = scoreOf(loop);
  const good = loop.work.good as Snapshot;
  const isInPlace = (await context.snapshot())?.tree === good.tree;
  if (isInPlace) await takeInFindings(context);
  const measureAt = (site: Site) => measureSeries(meterOf(context), site);
  const series = await (isInPlace ? measureAt({ folder: loop.folder }) : inCopy(loop, good, measureAt));
  if ('problem' in series) {
    throw new Error(`the best files have been changed, and now the score command ${series.problem}. Mend that first`);
  }

  // What the command itself has written is no try.
  const files = isInPlace ? ((await context.snapshot()) as Snapshot) : good;
  if (isInPlace) await context.keepFiles(BEST);
  const best = { ...score.best, value: median(series.runs), runs: series.runs, tree: files.tree };
  const measure = await heldFiles(loop, score.command, files.tree);
  context.remember({
    ...scoreState.set(context.loop, {
      ...measure,
      best,
      noise: score.noise || noiseOf(series.runs),
      pending: undefined,
    }),
    work: { good: loop.work.good && { ...loop.work.good, ...files } },
  });
  context.tell(
    `The best files have changed, so they were measured again: ${figure(score, best.value)}, where it was ${figure(score, score.best.value)}.`,
  );
}

/** A test that the person has taken out makes the result doubtful, but must not count against every later try. */
async function takeInFindings(context: GateContext): Promise<void> {
  const { verify, guard } = context.loop.settings;
  if (verify.length === 0 || guard === 'off') return;
  const { findings } = await examine(context);
  context.remember(guardState.set(context.loop, { findings, sent: findings.map(({ key }) => key) }));
}
