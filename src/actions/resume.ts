import { Refusal } from '../base/errors.js';
import { liveFile, repositoryOf } from '../base/locate.js';
import { finishMove } from '../engine/advance.js';
import { takeNotices, whileDriving } from '../engine/driver.js';
import { peek } from '../engine/observe.js';
import { tasksOf } from '../gates/plan/outline.js';
import { hostOf } from '../loop/agent-name.js';
import { type Caller, spell } from '../loop/caller.js';
import { acceptEdits, hasUnseenEdits, pauseForEdits } from '../loop/edits.js';
import { isScored } from '../loop/goal.js';
import { limitReached } from '../loop/limits.js';
import { type Changes, type Loop, titleOf, update } from '../loop/loop.js';
import { type Given, type Settings, settingsIn } from '../loop/options.js';
import { readyTasks, unblockTasks } from '../loop/tasks.js';
import { loosenings, powersOf, requirePermission, widenings } from '../loop/trust.js';
import { findConfig, readConfig } from '../store/config.js';
import { stoppedAt } from '../store/read.js';
import { updateLoop } from '../store/write.js';
import { adoptForeign } from './adopt.js';
import { withBase } from './base.js';
import { examineHost } from './examine-host.js';
import { takeInPersonsEdits } from './good-files.js';
import { driverOf, loopsInTheWay, takeOwnership } from './ownership.js';
import { checkPersonsEdits } from './persons-edits.js';
import { checkCostLimit, checkReviewer, prepareGates } from './prepare.js';
import { repair } from './repair.js';
import { ensureMayChange, selectLoop } from './select.js';

export interface Resumed {
  loop: Loop;
  notices: string[];
}

export async function resume(caller: Caller, wanted: string, given: Given, hostArgs: string[] = []): Promise<Resumed> {
  const stored = selectLoop(caller, wanted, 'resume');
  const stopped = stoppedAt(stored);
  ensureMayChange(caller, stored.loop, given.force);
  const settings = settingsIn(given);
  // One host's arguments and conversation mean nothing to another.
  const changesHost = driverOf(caller).host !== hostOf(stored.loop.settings.host);
  if (hostArgs.length > 0 || changesHost) settings.host_args = hostArgs;
  const owner = changesHost ? { cursor: null } : {};
  const asWished = (loop: Loop) => update(acceptEdits(loop), { settings, owner });

  const wish = asWished(stored.loop);
  ensureResumable(caller, wish);
  ensureInReach(caller, wish);
  requirePermission(caller, powersToResume(stored.loop, settings));
  const notices = await checkCostLimit(caller, wish, 'max_cost' in given);
  await checkReviewer(caller, wish);

  loopsInTheWay(caller, wish, given.force);
  notices.push(...(await checkPersonsEdits(wish, stopped)));
  showEditsFirst(stored.loop);
  // This may start the reviewer's command, so an edit of that must have been shown.
  const host = await examineHost(caller, wish);

  const found = await adoptForeign(stored);
  const base = await replaceLostBase(found, notices);
  const changed = { ...settingsIn(found.edits.values), ...settings };
  const prepared = await prepareGates(update(asWished(found), base), { origin: found.folder, before: found }, changed);
  if (found.settings.plan && caller.actor === 'person' && !found.owner.yielded) {
    const { acceptPlanEdits } = await import('../gates/plan/gate.js');
    notices.push(...acceptPlanEdits(prepared.loop, stopped));
  }
  const owned = await takeOwnership(caller, found, given.force, (own) =>
    updateLoop(found, (current) => {
      ensureMayChange(caller, current, given.force);
      return own([base, ...prepared.changes].reduce(update, asWished(current)));
    }),
  );
  notices.push(...prepared.notices, ...(await repair(owned)));
  const loop = found.owner.yielded ? owned : await takeUpWork(owned, stopped);
  return { loop, notices: [...notices, ...takeNotices(loop), ...host.notices] };
}

/** Takes in what has happened during the pause. Blocked tasks get another try. */
async function takeUpWork(owned: Loop, stopped: number): Promise<Loop> {
  const loop = await takeInPersonsEdits(await finishMove(owned), stopped);
  if (isScored(loop.settings) && (await isAtBest(loop))) {
    return whileDriving(loop, (now) => update(now, { phase: 'judging', work: { signal: { kind: 'none' } } }));
  }
  if (!loop.settings.plan) return loop;
  return whileDriving(loop, (now) => {
    const unblocked = unblockTasks(now);
    return hasNewMarks(unblocked)
      ? update(unblocked, { phase: 'judging', work: { signal: { kind: 'none' } } })
      : unblocked;
  });
}

/** The gates then look first, at no iteration's cost: the person may have changed the best files, or the target. */
const isAtBest = async (loop: Loop): Promise<boolean> =>
  loop.phase === 'between' && (await peek(loop))?.tree === loop.work.good?.tree;

/** The person may have done a task themselves. Then the gates decide, at no iteration's cost. */
function hasNewMarks(loop: Loop): boolean {
  if (loop.phase !== 'between' || loop.messages.guidance.length > 0) return false;
  return readyTasks(tasksOf(loop)).some(({ marks, marked, began }) => began > 0 && marks?.all && marks.count > marked);
}

/** What a resume with these settings would let the loop do, in words for a permission prompt. */
export function powersToResume(loop: Loop, changed: Partial<Settings>): string[] {
  const current = loop.settings;
  const next = { ...acceptEdits(loop).settings, ...changed };
  const config = readConfig(findConfig(loop.folder));
  const powers = new Set([...powersOf(next, config), ...widenings(current, next), ...loosenings(current, next)]);
  for (const key of Object.keys(loop.edits.values)) powers.add(`go by the edited ${key} of its state file`);
  if ('plan' in changed || 'until_moved' in changed) powers.add('take stock of its work afresh');
  return [...powers];
}

/** A resume accepts gates that were edited in the state file only once the person has been shown them. */
function showEditsFirst(loop: Loop): void {
  if (!hasUnseenEdits(loop)) return;
  const paused = updateLoop(loop, (current) => pauseForEdits(current, liveFile(current)));
  throw new Refusal(paused.detail);
}

/** Without the files of the start, the gates that compare with them would be off. */
async function replaceLostBase(loop: Loop, notices: string[]): Promise<Changes> {
  if (loop.work.base) return {};
  const based = await withBase(loop);
  const { base } = based.loop.work;
  if (base) notices.push('The files of the start are not on record, so the gates compare with those of now.');
  notices.push(...based.notices);
  return { work: { base } };
}

function ensureResumable({ syntax }: Caller, loop: Loop): void {
  const title = `Loop ${titleOf(loop)}`;
  if (loop.status === 'completed')
    throw new Refusal(`${title} is completed. Start a new one with ${spell(syntax, 'run')}.`);
  if (loop.removed_folder) {
    throw new Refusal(
      `${title} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`,
    );
  }
  if (loop.approval) {
    const answers = `${spell(syntax, 'approve', loop)} or ${spell(syntax, 'reject', loop)}`;
    throw new Refusal(`${title} waits for the person's answer on: ${loop.approval.request}. Give it with ${answers}.`);
  }
  // Gates that have yet to answer may still complete the loop, and cost no iteration.
  const limit = loop.phase === 'judging' ? undefined : limitReached(loop);
  if (limit)
    throw new Refusal(`${title}: ${limit.detail} Raise that: ${spell(syntax, 'resume', loop)} --${limit.reason} MORE`);
}

/** A conversation's agent would edit its own working tree, while the gates judged the loop's. */
function ensureInReach(caller: Caller, loop: Loop): void {
  if ((loop.parallel || loop.settings.parallel > 1) && driverOf(caller).kind !== 'runner')
    throw new Refusal(
      `Loop ${titleOf(loop)} has workers, which need a runner. Use ${spell('terminal', 'resume', loop)}.`,
    );
  const [here, there] = [caller.folder, loop.folder].map((folder) => repositoryOf(folder)?.top);
  if (here === there || !there || driverOf(caller).kind === 'runner') return;
  throw new Refusal(
    `Loop ${titleOf(loop)} works in another worktree. Resume it from a conversation in ${loop.folder}, or with ${spell('terminal', 'resume', loop)}.`,
  );
}
