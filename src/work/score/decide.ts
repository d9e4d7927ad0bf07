// What becomes of a try, and when a loop with a score ends. All of it is pure.
import { plural } from '../../base/text.js';
import { reachesTarget } from '../../loop/claims.js';
import type { Claim, Judged } from '../../loop/gate.js';
import { limitReached } from '../../loop/limits.js';
import { type Loop, type StopReason, update } from '../../loop/loop.js';
import type { Ending, Keep, Outcome, SetAside } from '../../loop/outcome.js';
import { usualOutcome } from '../decide.js';
import { afterTry, hasImproved, type Measured, pendingOf, scoreOf, scoreState } from './state.js';
import { comparison, gainMessage } from './words.js';

export function decide(loop: Loop, claim: Claim, verdict: Judged): Outcome {
  if (claim.kind === 'try' && verdict.kind === 'pass') return keep(loop);
  const usual = usualOutcome(loop, claim, verdict);
  // The best files are kept already.
  if (usual.kind === 'keep') return usual.next;
  if (usual.kind === 'merge-again') return usual;
  if (claim.kind === 'whole')
    return verdict.kind === 'fail' && !limitReached(loop) ? bestFails(loop, verdict.detail) : usual;
  // A pause with no feedback is for the person to mend, and the same try is judged again after it.
  if (claim.kind === 'try' && usual.kind !== 'complete' && usual.feedback) {
    // What a pause says is for the person, and may name the log of a hidden check.
    return setAside(loop, usual, verdict.kind === 'fail' ? verdict.detail : 'a gate turned it down');
  }
  return unlessOutOfTries(loop, usual);
}

/** The reason for which the loop completes now, if its best files pass the final gates. */
export function endOf(loop: Loop): StopReason<'completed'> | undefined {
  const score = scoreOf(loop);
  if (loop.messages.guidance.length > 0) return undefined;
  if (score.target !== null) return reachesTarget(score, score.best.value) ? 'target' : undefined;
  return hasImproved(score) && (limitReached(loop) || isOutOfTries(loop)) ? 'best' : undefined;
}

function keep(loop: Loop): Keep {
  const news = `Your last try was kept: ${comparison(scoreOf(loop), pendingOf(loop) as Measured)}.`;
  const next: Ending = { kind: 'go-on', feedback: [news, ...onPromise(loop)] };
  return { kind: 'keep', message: gainMessage(loop), tasks: [], next };
}

/** The agent cannot mend the best files, since a fix that gains nothing is set aside. */
function bestFails({ id }: Loop, why: string): Ending {
  const detail = `The best files do not pass: ${why}. Mend them yourself, or go back with ralph rewind ${id} N, and then resume.`;
  return { kind: 'pause', reason: 'gate-error', detail };
}

function setAside(loop: Loop, ending: Exclude<Ending, { kind: 'complete' }>, why: string): SetAside {
  const changes = scoreState.set(loop, afterTry(loop, pendingOf(loop)?.isGain === false ? 'no-gain' : 'failed', why));
  const news = `Your last try was set aside (${why}), and the files are the best ones again.`;
  const said = ending.feedback ?? [];
  const feedback = said.length > 0 ? [`${news} What was said of that try:`, ...said] : [news];
  const notice = `Iteration ${loop.iteration} is not kept, and the best files are back.`;
  return { kind: 'set-aside', notice, next: unlessOutOfTries(update(loop, changes), { ...ending, feedback, changes }) };
}

/** Pauses a loop that gets nowhere and has nothing to end with. A resume counts its misses afresh. */
function unlessOutOfTries(loop: Loop, ending: Ending): Ending {
  if (ending.kind !== 'go-on') return ending;
  const feedback = [...ending.feedback, ...onPromise(loop)];
  if (!isOutOfTries(loop) || endOf(loop) || loop.messages.guidance.length > 0) return { ...ending, feedback };
  const changes = scoreState.set(loop, { misses: 0 });
  if (limitReached(loop)) return { kind: 'go-on', feedback, changes };
  const detail = `${plural(scoreOf(loop).misses, 'iteration')} in a row brought no gain.`;
  return { kind: 'pause', reason: 'stalled', detail, feedback, changes };
}

const onPromise = ({ work }: Loop): string[] =>
  work.signal.kind === 'promise' ? ['A promise does not end this loop. Try another idea.'] : [];

const isOutOfTries = (loop: Loop): boolean => loop.settings.stall > 0 && scoreOf(loop).misses >= loop.settings.stall;
