import { stillOwns, whileOwning } from '../engine/driver.js';
import { peek } from '../engine/observe.js';
import { makeMove, settingAside } from '../engine/steps.js';
import { otherChanges } from '../gates/planning.js';
import type { Loop } from '../loop/loop.js';

/** A loop that writes a plan leaves no other file changed, even if it has stopped before its gates could see to that. */
export async function putOtherFilesBack(started: Loop, stopped: Loop): Promise<Loop> {
  const isUnjudged = stopped.status !== 'running' && stopped.phase !== 'between';
  if (!stopped.settings.write_plan || !isUnjudged || !stillOwns(started, stopped)) return stopped;
  const setAside = await otherChanges(stopped, await peek(stopped));
  return setAside ? makeMove(whileOwning(stopped, await settingAside(stopped, setAside))) : stopped;
}
