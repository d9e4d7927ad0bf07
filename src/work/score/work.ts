// A score. Each iteration that changes the files is a try, and Ralph itself makes the final claim, for the best files.

import { treeOf } from '../../base/locate.js';
import { catchingShutdown } from '../../base/process.js';
import { quoted } from '../../base/text.js';
import type { Move } from '../../checks/relocate.js';
import { runUnrecorded } from '../../checks/run.js';
import { siteOf } from '../../checks/site.js';
import { contains, treeOfCommit } from '../../git/branch.js';
import { manifestOf } from '../../git/manifest.js';
import { checkedOut, headOf } from '../../git/refs.js';
import { shadowOf } from '../../git/shadow.js';
import { commitsWork } from '../../loop/claims.js';
import type { Claim, GateContext } from '../../loop/gate.js';
import { type Loop, type Snapshot, update } from '../../loop/loop.js';
import { iterationIn, type RestorePoint } from '../../loop/restore-point.js';
import { withNotices } from '../../loop/transitions.js';
import { milliseconds } from '../../loop/values.js';
import { peekAt } from '../../steps/look.js';
import { commitTree, type Reverted } from '../../steps/rewind.js';
import { openLoops } from '../../store/catalogue.js';
import { whileOwning } from '../../store/driven.js';
import { nothing } from '../decide.js';
import type { Abandoned, Rewinding, Work } from '../work.js';
import { measureBestAgain } from './compare.js';
import { decide, endOf } from './decide.js';
import { gate } from './gate.js';
import { prepare } from './prepare.js';
import { afterTry, BEST, isBestStale, isJudged, type Measured, pendingOf, scoreOf, scoreState } from './state.js';
import { comparison, figure, resultLine } from './words.js';

export const work: Work<Loop> = {
  options: ['minimize', 'maximize'],
  prepare,
  gates: [{ ...gate, name: 'score' }],
  claim,
  stateOf: ({ loop }) => loop,
  decide,
  isJudgedAtLimit: true,
  isClaimDue: (loop) => endOf(loop) !== undefined,
  abandoned,
  keptName: BEST,
  withKept: withBest,
  afterMove: rebuild,
  isJudgedAtResume: async (loop) => loop.phase === 'between' && (await isAtBest(loop)),
  restorePointAt,
  afterRewind,
};

async function claim(context: GateContext): Promise<Claim> {
  const files = await context.snapshot();
  if (!files) throw new Error('the files could not be compared with the best ones');
  // After a kill, the commit of a gain can look like the person's, which makes its files the good ones.
  if (files.tree !== context.loop.work.good?.tree || pendingOf(context.loop)?.tree === files.tree)
    return { kind: 'try' };

  if (isBestStale(context.loop)) await measureBestAgain(context);
  if (!isJudged(context.loop)) {
    const changes = scoreState.set(context.loop, afterTry(context.loop, 'idle', ''));
    context.remember({ ...changes, messages: { feedback: ['Your last iteration changed nothing.'] } });
  }
  const reason = endOf(context.loop);
  if (!reason) return nothing(...context.loop.messages.feedback);
  const score = scoreOf(context.loop);
  const best = figure(score, score.best.value);
  const detail = reason === 'target' ? `${best} reaches the target` : `${best} is the best score`;
  return { kind: 'whole', detail, reason, sections: [quoted(resultLine(score))] };
}

function withBest(loop: Loop, files: Snapshot | null): Loop {
  const gain = pendingOf(loop) as Measured;
  const { value, runs, tree, iteration } = gain;
  const head = files?.head;
  const why = comparison(scoreOf(loop), gain);
  const best = { value, runs, tree, iteration, head };
  const kept = update(loop, scoreState.set(loop, { ...afterTry(loop, 'kept', why, head), best }));
  return withNotices(kept, [`Kept iteration ${iteration}: ${why}.`]);
}

/** A loop that is cancelled or finished in the middle of a try still ends on its best files. */
async function abandoned(loop: Loop): Promise<Abandoned | undefined> {
  const isCutOff = loop.reason === 'bypassed' || loop.status === 'cancelled';
  const isAtWork = ({ status, folder }: Loop) => status === 'running' && treeOf(folder) === treeOf(loop.folder);
  if (!isCutOff || loop.removed_folder || openLoops(loop.folder).some(isAtWork) || (await isAtBest(loop)))
    return undefined;
  const changes = scoreState.set(loop, afterTry(loop, 'failed', 'the loop was stopped before it was judged'));
  return { notice: 'The last try was not judged, so the best files are back.', changes };
}

const isAtBest = async (loop: Loop): Promise<boolean> => (await peekAt(loop))?.tree === loop.work.good?.tree;

/** The files that the person goes back to become the best ones. A verdict holds only for those that were measured. */
function restorePointAt(loop: Loop, point: RestorePoint, name: string, tree: string): RestorePoint {
  const { best, tries } = scoreOf(loop);
  const origin = name === BEST ? best : tries.findLast(({ iteration }) => iteration <= iterationIn(name));
  const head = origin?.head ?? loop.work.base?.head;
  if (tree === best.tree) return { ...point, good: undefined, head };
  return { ...point, good: undefined, head, proof: undefined, stop: undefined };
}

/** The branch gets the files of the earlier commit again. */
async function afterRewind(loop: Loop, { point: { head: earlier } }: Rewinding): Promise<Reverted> {
  const isOnBranch = checkedOut(loop.folder) === loop.work.good?.branch;
  const head = commitsWork(loop) && isOnBranch ? await headOf(loop.folder) : null;
  if (!head || !earlier || !(await contains(loop.folder, head, earlier))) return { leftOut: [] };
  const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
  return { commit: await commitTree(loop, head, await treeOfCommit(loop.folder, earlier), message), leftOut: [] };
}

/** Build output is ignored, so no checkpoint brings it back. If the loop stops here, the best files are built again. */
async function rebuild(loop: Loop, { from }: Move): Promise<void> {
  if (loop.status === 'running' && !endOf(loop)) return;
  const ignored = manifestOf(shadowOf(loop), from).ignored.filter((path) => !/\.claude\/|(?:^|\/)\.env/.test(path));
  if (ignored.length === 0) return;
  if (loop.status === 'cancelled') {
    const notice = 'Files that git ignores, such as build output, may still be those of the last try. Build again.';
    whileOwning(loop, (now) => withNotices(now, [notice]));
    return;
  }
  const timeout = milliseconds(loop.settings.verify_timeout);
  await catchingShutdown(async (signal) => {
    for (const check of [...loop.settings.verify, { run: scoreOf(loop).command }]) {
      await runUnrecorded(check, siteOf(loop), { timeout, signal });
    }
  });
}
