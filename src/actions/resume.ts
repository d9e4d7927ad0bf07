import { renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, Refusal } from '../base/errors.js';
import { liveFile, recordsOf, repositoryOf } from '../base/locate.js';
import { removeDeadLocks } from '../base/lock.js';
import { removePlaceholders } from '../base/placeholders.js';
import { privateFolderOf } from '../base/private-folder.js';
import { firstFew } from '../base/text.js';
import { removeAbandonedCopies } from '../checks/temporary.js';
import { recordCutShort } from '../engine/conversation-tools.js';
import { takeNotices } from '../engine/driver.js';
import { peek } from '../engine/end-iteration.js';
import { takeInPause } from '../engine/moves.js';
import { repairCheckpoints } from '../git/checkpoints.js';
import { changesBetween } from '../git/diff.js';
import { readable, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { hostOf } from '../loop/agent-name.js';
import { type Caller, spell } from '../loop/caller.js';
import { delivers } from '../loop/claims.js';
import { acceptEdits, hasUnseenEdits, pauseForEdits } from '../loop/edits.js';
import { limitReached } from '../loop/limits.js';
import { type Changes, type Loop, latestSnapshot, titleOf, update } from '../loop/loop.js';
import { type Given, type Settings, settingsIn } from '../loop/options.js';
import { requestOf, withoutOutdatedRefusals } from '../loop/questions.js';
import { unblockTasks } from '../loop/tasks.js';
import { loosenings, powersOf, requirePermission, widenings } from '../loop/trust.js';
import { ensureOnBranchOfWork } from '../steps/persons-edits.js';
import { Authors } from '../steps/whose.js';
import { newId } from '../store/catalogue.js';
import { findConfig, readConfig } from '../store/config.js';
import { whileDriving } from '../store/driven.js';
import { type Stored, stoppedAt } from '../store/read.js';
import { isForeign } from '../store/state-file.js';
import { createLoop, updateLoop } from '../store/write.js';
import { workOf } from '../work/list.js';
import { acceptPlanEdits } from '../work/plan/work.js';
import { fromEnvironment } from './draft.js';
import { examineHost } from './examine-host.js';
import { takeIssues } from './issues/plan.js';
import { driverOf, loopsInTheWay, ownershipLockOf, takeOwnership } from './ownership.js';
import { checkCostLimit, checkReviewer, prepareGates, withBase } from './prepare.js';
import { decideSandbox } from './sandbox.js';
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
  const asWished = (loop: Loop) =>
    withoutOutdatedRefusals(
      loop,
      update(acceptEdits(loop), { settings, owner, own_checks: settings.verify ? [] : loop.own_checks }),
    );

  const wish = asWished(stored.loop);
  ensureResumable(caller, wish);
  ensureInReach(caller, wish);
  requirePermission(caller, powersToResume(stored.loop, settings));
  const notices = checkCostLimit(caller, wish, 'max_cost' in given);
  checkReviewer(caller, wish);

  loopsInTheWay(caller, wish, given.force);
  recordCutShort(stored);
  await ensureOnBranchOfWork(wish);
  await refusePersonsEdits(wish);
  showEditsFirst(stored.loop);
  // This may start the reviewer's command, so an edit of that must have been shown.
  const { sandbox, notices: ofSandbox } = await decideSandbox(caller, wish, []);
  if (!stored.loop.owner.yielded) notices.push(...ofSandbox);
  const host = await examineHost(caller, { ...wish, sandbox });

  const found = await adoptForeign(stored);
  const issues = found.issues && !found.owner.yielded ? await takeIssues(found) : undefined;
  notices.push(...(issues?.notices ?? []));
  const base = { ...(await replaceLostBase(found, notices)), ...issues?.changes, sandbox };
  const changed = { ...settingsIn(found.edits.values), ...settings };
  const prepared = await prepareGates(update(asWished(found), base), { origin: found.folder, before: found }, changed);
  if (found.settings.plan && (caller.actor === 'person' || issues) && !found.owner.yielded) {
    const gone = acceptPlanEdits(prepared.loop, stopped);
    // An issue that was closed or retitled is no edit of the person's.
    if (!issues) notices.push(...gone);
  }
  const owned = await takeOwnership(caller, found, given.force, (own) =>
    updateLoop(found, (current) => {
      ensureMayChange(caller, current, given.force);
      return own(prepared.apply(update(asWished(current), base)));
    }),
  );
  notices.push(...prepared.notices, ...(await repair(owned)));
  const loop = found.owner.yielded ? owned : await takeUpWork(owned);
  return { loop, notices: [...notices, ...takeNotices(loop), ...host.notices] };
}

/** Takes in what has happened during the pause. Whatever was blocked gets another try. */
async function takeUpWork(owned: Loop): Promise<Loop> {
  const loop = whileDriving(await takeInPause(owned), unblockTasks);
  if (!(await workOf(loop).isJudgedAtResume?.(loop))) return loop;
  return whileDriving(loop, (now) => update(now, { phase: 'judging', work: { signal: { kind: 'none' } } }));
}

/** What a resume with these settings would let the loop do, in words for a permission prompt. */
export function powersToResume(loop: Loop, changed: Partial<Settings>): string[] {
  const current = loop.settings;
  const next = { ...acceptEdits(loop).settings, ...changed };
  const config = { ...readConfig(findConfig(loop.folder)), ...fromEnvironment() };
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
  const request = requestOf(loop);
  if (request) {
    const answers = `${spell(syntax, 'approve', loop)} or ${spell(syntax, 'reject', loop)}`;
    throw new Refusal(`${title} waits for the person's answer on: ${request.text}. Give it with ${answers}.`);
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

/** Clears up after drivers that were killed. The loop can go on without that, so a failure is only a notice. */
async function repair(loop: Loop): Promise<string[]> {
  try {
    for (const folder of [privateFolderOf(loop).dir, recordsOf(loop), dirname(ownershipLockOf(loop))])
      removeDeadLocks(folder);
    removeAbandonedCopies();
    if (loop.sandbox) removePlaceholders(loop.folder);
    const latest = latestSnapshot(loop);
    if (latest) await repairCheckpoints(loop, latest.tree);
    return [];
  } catch (error) {
    return [`The checkpoints could not be checked: ${messageOf(error)}`];
  }
}

/** Moves another Ralph plugin's state file to a name of ours, and keeps the original among the records. */
export async function adoptForeign({ loop, file }: Stored): Promise<Loop> {
  if (!file || !isForeign(file.document)) return loop;
  const started_at = loop.started_at || new Date().toISOString();
  const { loop: adopted } = await withBase({ ...loop, id: await newId(), started_at });
  createLoop(adopted, file.document);
  renameSync(file.path, recordsOf(adopted, 'original.md'));
  return adopted;
}

/** The checks would pass with what the person has edited in the pause, and the pull request would lack it. */
async function refusePersonsEdits(loop: Loop): Promise<void> {
  const sorted = loop.work.sorted ?? latestSnapshot(loop);
  // A parallel loop delivers from a worktree, which holds none of it.
  if (loop.parallel || !delivers(loop.settings) || !sorted?.head || loop.work.step) return;
  const uncommitted = new Set(await uncommittedIn(loop.folder));
  if (uncommitted.size === 0) return;
  const changes = await changesBetween(shadowOf(loop), sorted.tree, (await peek(loop))?.tree ?? sorted.tree, false);
  const edits = await new Authors(loop).personsAmong(changes, async () => []);
  const names = edits.filter(({ path }) => uncommitted.has(path)).map(({ path }) => readable(path));
  if (names.length === 0) return;
  throw new Refusal(
    `Files were edited while the loop was stopped, and its pull request would lack that: ${firstFew(names, 10).join(', ')}. Commit what should go in, stash the rest, and resume.`,
  );
}
