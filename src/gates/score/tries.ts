// Under a score, each iteration that changes the files is a try. Ralph itself makes the final claim, for the best files.
import { plural } from '../../base/text.js';
import { type GateContext, type GateResult, pass, retry, type Worklist } from '../../loop/gate.js';
import { reachesTarget } from '../../loop/goal.js';
import { limitReached } from '../../loop/limits.js';
import { type Loop, type StopReason, update } from '../../loop/loop.js';
import { afterTry, isJudged } from './record.js';
import { hasImproved, isBestStale, pendingOf, scoreOf, scoreState } from './state.js';
import { figure } from './words.js';

type Rejection = Extract<GateResult, { kind: 'retry' | 'pause' }>;

export const worklist: Worklist = {
  survey: () => ({}),
  agenda: () => [],
  judge,
  conclude,
  isClaimDue: (loop) => endOf(loop) !== undefined,
};

async function judge(context: GateContext): Promise<GateResult> {
  const files = await context.snapshot();
  if (!files) throw new Error('the files could not be compared with the best ones');
  // After a kill, the commit of a gain can look like the person's, which makes its files the good ones.
  const isTry = files.tree !== context.loop.work.good?.tree || pendingOf(context.loop)?.tree === files.tree;
  if (isTry) return { ...pass(''), isTry };

  if (isBestStale(context.loop)) await (await import('./best.js')).measureBestAgain(context);
  if (!isJudged(context.loop)) {
    const changes = scoreState.set(context.loop, afterTry(context.loop, 'idle', ''));
    context.remember({ ...changes, messages: { feedback: ['Your last iteration changed nothing.'] } });
  }
  const { loop } = context;
  const reason = endOf(loop);
  if (!reason) return retry('', ...loop.messages.feedback);
  const score = scoreOf(loop);
  const best = figure(score, score.best.value);
  return { ...pass(reason === 'target' ? `${best} reaches the target` : `${best} is the best score`), reason };
}

async function conclude(context: GateContext, result: GateResult): Promise<GateResult> {
  const { loop, moment } = context;
  if (moment === 'claim') return pauseIfTurnedDown(loop, result);
  if (result.kind === 'pass') return goOn(loop, retry('', ...loop.messages.feedback));
  // A pause with no feedback is for the person to mend, and the same try is judged again after it.
  const isTurnedDown = moment === 'try' && result.kind !== 'wait' && result.feedback !== undefined;
  return goOn(loop, isTurnedDown ? setAside(loop, result) : result);
}

/** The agent cannot mend the best files, since a fix that gains nothing is set aside. */
function pauseIfTurnedDown(loop: Loop, result: GateResult): GateResult {
  if (result.kind !== 'retry' || !result.detail || limitReached(loop)) return result;
  const detail = `The best files do not pass: ${result.detail}. Mend them yourself, or go back with ralph rewind ${loop.id} N, and then resume.`;
  return { kind: 'pause', reason: 'gate-error', detail, changes: result.changes };
}

function setAside(loop: Loop, result: Rejection): GateResult {
  const outcome = pendingOf(loop)?.isGain === false ? 'no-gain' : 'failed';
  // What a pause says is for the person, and may name the log of a hidden check.
  const why = result.kind === 'retry' ? result.detail : 'a gate turned it down';
  const gates = {
    ...result.changes?.gates,
    ...scoreState.set(loop, afterTry(loop, outcome, why)).gates,
  };
  const news = `Your last try was set aside (${why}), and the files are the best ones again.`;
  const said = result.feedback ?? [];
  const feedback = said.length > 0 ? [`${news} What was said of that try:`, ...said] : [news];
  const notice = `Iteration ${loop.iteration} is not kept, and the best files are back.`;
  return { ...result, feedback, changes: { ...result.changes, gates }, setAside: { notice } };
}

/** Pauses a loop that gets nowhere and has nothing to end with. A resume counts its misses afresh. */
function goOn(before: Loop, result: GateResult): GateResult {
  if (result.kind !== 'retry') return result;
  const loop = update(before, result.changes ?? {});
  const feedback = [...result.feedback];
  if (loop.work.signal.kind === 'promise') feedback.push('A promise does not end this loop. Try another idea.');
  if (!isOutOfTries(loop) || endOf(loop) || loop.messages.guidance.length > 0) return { ...result, feedback };

  const detail = `${plural(scoreOf(loop).misses, 'iteration')} in a row brought no gain.`;
  const gates = { ...result.changes?.gates, ...scoreState.set(loop, { misses: 0 }).gates };
  const afresh = { ...result, feedback, changes: { ...result.changes, gates } };
  return limitReached(loop) ? afresh : { ...afresh, kind: 'pause', reason: 'stalled', detail };
}

/** The reason for which the loop completes now, if its best files pass the final gates. */
function endOf(loop: Loop): StopReason<'completed'> | undefined {
  const score = scoreOf(loop);
  if (loop.messages.guidance.length > 0) return undefined;
  if (score.target !== null) return reachesTarget(score, score.best.value) ? 'target' : undefined;
  return hasImproved(score) && (limitReached(loop) || isOutOfTries(loop)) ? 'best' : undefined;
}

const isOutOfTries = (loop: Loop): boolean => loop.settings.stall > 0 && scoreOf(loop).misses >= loop.settings.stall;
