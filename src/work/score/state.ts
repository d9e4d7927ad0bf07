// What a loop knows of its score.

import { oneLine } from '../../base/text.js';
import { type Goal, goalOf, isBetter } from '../../loop/claims.js';
import type { Loop } from '../../loop/loop.js';
import { lastWords } from '../../loop/tags.js';
import type { Zod } from '../../store/checked-json.js';
import { gateState } from '../../store/gate-state.js';

const schema = (z: Zod) => {
  /** The commit of the best files at the time, for a rewind to go back to. */
  const head = z.string().nullish();
  const measured = z.object({
    value: z.number(),
    /** The runs that `value` is the median of. */
    runs: z.array(z.number()),
    /** The files that were measured. */
    tree: z.string(),
    iteration: z.number(),
    head,
  });
  const tried = z.object({
    iteration: z.number(),
    /** `failed`: it has no score, or a gate turned it down. `idle`: it changed nothing. */
    outcome: z.enum(['kept', 'no-gain', 'failed', 'idle']),
    value: z.number().optional(),
    /** The outcome in a line, and the agent's own words for the try. Old tries lose both. */
    why: z.string(),
    what: z.string(),
    head,
  });
  return z.object({
    start: z.number(),
    unit: z.string(),
    /** The standard deviation of one run. */
    noise: z.number(),
    best: measured,
    /** The try in hand, once it has been measured. `against` is what the best scored beside it. */
    pending: measured.extend({ against: z.number(), isGain: z.boolean() }).optional(),
    tries: z.array(tried),
    /** Iterations in a row with no gain. */
    misses: z.number(),
    /** The files of the measure, as the agent is told of them. */
    held: z.array(z.string()),
    /** Hashes of the measure's scripts that no snapshot holds. */
    unfollowed: z.record(z.string(), z.string().optional()),
    /** The command has failed in a copy of the best files, so runs cannot take turns. */
    failsInCopy: z.boolean().optional(),
  });
};

export type ScoreState = ReturnType<ReturnType<typeof schema>['parse']>;
export type Try = ScoreState['tries'][number];
export type Measured = NonNullable<ScoreState['pending']>;
export type Score = Goal & ScoreState;

/** So many tries keep their words, which bounds the agent's note. */
const MOST_DESCRIBED = 20;

/** The checkpoint that holds the best files. */
export const BEST = 'best';

export const scoreState = gateState<ScoreState, undefined>('score', schema, undefined);

/** Nothing for a loop that has no score. */
export function findScore(loop: Loop): Score | undefined {
  const goal = goalOf(loop.settings);
  const state = goal && scoreState.of(loop);
  return goal && state && { ...goal, ...state };
}

export function scoreOf(loop: Loop): Score {
  const score = findScore(loop);
  if (!score) throw new Error('the score of the start is not on record. Start a new loop');
  return score;
}

/** A machine can slow down by more than was gained, so with noise it is the confirmed gains that count. */
export const hasImproved = ({ best, start, noise, direction }: Score): boolean =>
  best.iteration > 0 && (noise > 0 || isBetter(direction, best.value, start));

/** The person, or a git hook, has changed the best files since they were measured. */
export const isBestStale = (loop: Loop): boolean => scoreOf(loop).best.tree !== loop.work.good?.tree;

export function pendingOf(loop: Loop): Measured | undefined {
  const { pending } = scoreOf(loop);
  return pending?.iteration === loop.iteration ? pending : undefined;
}

/** The state once this iteration has had its outcome. */
export function afterTry(
  loop: Loop,
  outcome: Try['outcome'],
  why: string,
  head = loop.work.good?.head,
): Partial<ScoreState> {
  const { iteration, work } = loop;
  const score = scoreOf(loop);
  const words = work.last?.iteration === iteration ? work.last.words : '';
  const what = outcome === 'idle' ? '' : lastWords(words, 140);
  const tried: Try = { iteration, outcome, value: pendingOf(loop)?.value, why: oneLine(why, 140), what, head };

  // An iteration that a cancel has cut short is run again under the same number.
  const all = [...score.tries.filter((each) => each.iteration !== iteration), tried];
  const described = all.filter((each) => each.what).slice(-MOST_DESCRIBED);
  const tries = all.map((each) => (described.includes(each) ? each : { ...each, why: '', what: '' }));
  return { tries, pending: undefined, misses: outcome === 'kept' ? 0 : score.misses + 1 };
}

export const isJudged = (loop: Loop): boolean =>
  loop.iteration === 0 || scoreOf(loop).tries.at(-1)?.iteration === loop.iteration;
