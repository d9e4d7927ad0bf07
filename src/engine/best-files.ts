// A loop with a score that is cancelled or finished in the middle of a try still ends on its best files.
import { treeOf } from '../base/locate.js';
import { afterTry } from '../gates/score/record.js';
import { scoreState } from '../gates/score/state.js';
import { isScored } from '../loop/goal.js';
import { type Loop, update } from '../loop/loop.js';
import { openLoops } from '../store/catalogue.js';
import { whileOwning } from './driver.js';
import { observe } from './observe.js';
import { makeMove, settingAside } from './steps.js';

/** Call it once nothing works on the files any more. */
export async function leaveBestFiles(ended: Loop): Promise<Loop> {
  if (!mustLeaveBest(ended)) return ended;
  const loop = await makeMove(ended);
  const { snapshot } = await observe(loop, true);
  if (snapshot?.tree === loop.work.good?.tree) return loop;
  const setAside = await settingAside(loop, { notice: 'The last try was not judged, so the best files are back.' });
  const tried = scoreState.set(loop, afterTry(loop, 'failed', 'the loop was stopped before it was judged'));
  return makeMove(whileOwning(loop, (now) => setAside(update(now, tried))));
}

export function mustLeaveBest(loop: Loop): boolean {
  // A state file can be deleted by `git stash --all`, whose pop must find the files as it left them.
  const isCutOff = loop.reason === 'bypassed' || (loop.status === 'cancelled' && loop.stopped_by !== 'deletion');
  if (!isScored(loop.settings) || !isCutOff || loop.removed_folder) return false;
  const isAtWork = ({ status, folder }: Loop) => status === 'running' && treeOf(folder) === treeOf(loop.folder);
  return !openLoops(loop.folder).some(isAtWork);
}
