// Measures the start, and refuses a score that cannot work.

import { Refusal } from '../../base/errors.js';
import { recordsOf } from '../../base/locate.js';
import { firstFew } from '../../base/text.js';
import { siteOf } from '../../checks/site.js';
import { keepCheckpoint } from '../../git/checkpoints.js';
import { shadowOf } from '../../git/shadow.js';
import { scan } from '../../git/snapshot.js';
import { type Goal, goalOf, hasReview, isScored, reachesTarget } from '../../loop/claims.js';
import type { Preparation, Setup } from '../../loop/gate.js';
import type { Loop } from '../../loop/loop.js';
import type { Settings } from '../../loop/options.js';
import { milliseconds } from '../../loop/values.js';
import { heldFiles } from './held.js';
import { measureSeries, type Series } from './measure.js';
import { median, noiseOf } from './noise.js';
import { BEST, scoreState } from './state.js';
import { figure, noiseWords } from './words.js';

export async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  const goal = goalOf(loop.settings) as Goal;
  if (before) {
    throw new Refusal(
      'A loop keeps the score that it began with, or its tries could not be compared. Start a new one.',
    );
  }
  if (!loop.work.base || !loop.settings.checkpoints) {
    throw new Refusal(
      'A score needs checkpoints to bring the best files back. Install git, and leave checkpoints on in the config.',
    );
  }
  const series = await measureStart(loop, goal.command);
  const scale = { start: median(series.runs), unit: series.unit, noise: noiseOf(series.runs) };
  if (reachesTarget(goal, scale.start)) {
    throw new Refusal(
      `The score is ${figure(scale, scale.start)} ("${series.line}"), which reaches --target ${goal.target} already. Set a ${goal.direction} one.`,
    );
  }

  // The command may have written files, and those are no try.
  const { tree } = await scan(shadowOf(loop), true);
  keepCheckpoint(loop, BEST, tree);
  const { held, unfollowed } = await heldFiles(loop, goal.command, tree);
  const best = { value: scale.start, runs: series.runs, tree, iteration: 0 };
  const notices = [
    `Read ${figure({ ...scale, noise: 0 }, series.value)} from the line "${series.line}".`,
    `The score starts at ${figure(scale, scale.start)}, from ${series.runs.length} runs with ${noiseWords(scale)}.`,
  ];
  if (held.length > 0) notices.push(`Held as they are, being part of the measure: ${firstFew(held, 10).join(', ')}`);
  const { verify, hidden_check } = loop.settings;
  if (verify.length + hidden_check.length === 0 && !hasReview(loop.settings)) {
    notices.push('With no check, a change that scores better by breaking the work is kept. --verify CMD adds one.');
  }
  const { head, content } = loop.work.base;
  const good = { head, tree, content: tree === loop.work.base.tree ? content : tree };
  return { notices, good, changes: scoreState.set(loop, { ...scale, best, held, unfollowed, tries: [], misses: 0 }) };
}

async function measureStart(loop: Loop, command: string): Promise<Series> {
  const supervision = () => ({
    timeout: milliseconds(loop.settings.verify_timeout),
    signal: new AbortController().signal,
  });
  const series = await measureSeries({ command, log: recordsOf(loop, 'score-0.log'), supervision }, siteOf(loop));
  if (!('problem' in series)) return series;
  const output = series.output && `\n${series.output}`;
  throw new Refusal(
    `The score command "${command}" ${series.problem}. It must exit with 0 and print a plain number last, such as 1234.5, always in the same unit.${output}`,
  );
}

/** Options that make no sense beside a score. */
export function scoreConflicts(settings: Settings): string[] {
  const { minimize, maximize, target, plan, until_moved, autofix, merge } = settings;
  if (!isScored(settings))
    return target === null ? [] : ['--target needs a score. Add --minimize CMD or --maximize CMD.'];
  const conflicts: string[] = [];
  if (minimize && maximize) {
    conflicts.push('A loop has one score. Keep --minimize or --maximize, and hold the other to a bound with --verify.');
  }
  if (plan || until_moved) {
    conflicts.push(
      `A score cannot go with ${plan ? 'a plan' : '--until-moved'}, since finished work that gained nothing would be set aside. Keep one.`,
    );
  }
  if (autofix !== 'none' || merge !== 'never') {
    conflicts.push(
      'A score cannot go with --autofix or --merge, since a fix for CI or a reviewer gains nothing and would be set aside. Use --deliver with --autofix none and --merge never.',
    );
  }
  return conflicts;
}
