// Measures the best files again, once the person has changed them.

import { inCopy } from '../../checks/copy.js';
import { type Site, siteOf } from '../../checks/site.js';
import { examine } from '../../guard/examine.js';
import { guardState } from '../../guard/state.js';
import type { GateContext } from '../../loop/gate.js';
import { isBetter } from '../../loop/goal.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { update } from '../../loop/loop.js';
import { withGoodTree } from '../../steps/good.js';
import { iterationsOf, readJournal } from '../../store/journal.js';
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
