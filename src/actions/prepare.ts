// Checks a loop's settings, and readies the gates that they set.

import { mkdirSync } from 'node:fs';
import { stopAtFailure } from '../base/attempt.js';
import { messageOf, Refusal } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { makePrivate } from '../base/private-folder.js';
import { observe, takeFileNotices } from '../engine/end-iteration.js';
import { stagesOf } from '../engine/list.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { hideOwnFiles } from '../git/ignore.js';
import { manifestOf } from '../git/manifest.js';
import { isClean } from '../git/run.js';
import { createShadow, shadowOf } from '../git/shadow.js';
import { hostNamed } from '../hosts/list.js';
import { hostOf } from '../loop/agent-name.js';
import type { Caller } from '../loop/caller.js';
import { canClaim, delivers, hasReview } from '../loop/claims.js';
import type { Preparation, Setup } from '../loop/gate.js';
import { type Loop, update } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';
import { withFirstGood, withGood, withSorted } from '../steps/good.js';
import { keepIgnoredFiles } from '../steps/ignored-files.js';
import { snapshotOf } from '../steps/look.js';
import { recordSpans } from '../store/activity.js';
import { settleInPrivateFolder } from '../store/record.js';
import { learnSecretsOf } from '../store/secrets.js';
import { scoreConflicts } from '../work/score/prepare.js';
import { driverOf } from './ownership.js';

export interface Prepared {
  loop: Loop;
  /** Makes the same changes to the loop as it is on disk. */
  apply(loop: Loop): Loop;
  notices: string[];
  workload: number;
}

/** With `changed`, only the gates that those options set are readied. */
export async function prepareGates(loop: Loop, setup: Setup, changed?: Partial<Settings>): Promise<Prepared> {
  const { attempt = stopAtFailure } = setup;
  for (const conflict of conflictsIn(loop.settings)) await attempt(() => Promise.reject(new Refusal(conflict)));
  const made: Preparation[] = [];
  const apply = (current: Loop) => made.reduce(withPreparation, current);
  for (const { options = [], prepare } of stagesOf(loop)) {
    if (!prepare || (changed && !options.some((key) => key in changed))) continue;
    made.push((await attempt(() => prepare(apply(loop), setup))) ?? {});
  }
  const notices = made.flatMap((each) => each.notices ?? []);
  const workload = made.reduce((sum, each) => sum + (each.workload ?? 0), 0);
  return { loop: apply(loop), apply, notices, workload };
}

function withPreparation(loop: Loop, { changes = {}, good }: Preparation): Loop {
  const next = update(loop, changes);
  return good === undefined ? next : withGood(next, good);
}

/** A cost limit that was asked for is refused where nothing reports cost. One that came along is pointed out. */
export function checkCostLimit(caller: Caller, loop: Loop, asked: boolean): string[] {
  if (!loop.settings.max_cost) return [];
  const { host, kind } = driverOf(caller);
  const isRunner = kind === 'runner';
  if (isRunner && hostNamed(host).reportsCost) return [];
  const cause = isRunner ? 'This host reports no cost' : 'In a conversation the host reports no cost';
  if (!asked) return [`${cause}, so max_cost does not apply here.`];
  throw new Refusal(`${cause}, so --max-cost cannot be kept. Use --max-tokens${isRunner ? '' : ', or ralph run'}.`);
}

/** A conversation's reviewer is started by a hook, which may lack the login. That must not come out only at the end. */
export function checkReviewer(caller: Caller, { settings, folder }: Loop): void {
  if (!hasReview(settings)) return;
  const { host, kind } = driverOf(caller);
  if (kind === 'conversation' && hostOf(settings.reviewer ?? host) === host)
    hostNamed(host).ensureReachableFromHook(folder);
}

function conflictsIn(settings: Settings): string[] {
  const conflicts = scoreConflicts(settings);
  const { plan, until_moved, autofix, merge } = settings;
  if (plan && until_moved) conflicts.push('--plan and --until-moved are two ways to be done. Keep one.');
  if (!delivers(settings) && (autofix !== 'none' || merge !== 'never')) {
    conflicts.push('--autofix and --merge need a pull request. Add --deliver pr, or set them to none and never.');
  }
  if (settings.task.length > 0 && !plan) conflicts.push('--task names a task of a plan. Add --plan FILE.');
  if (settings.write_plan && (plan || until_moved || settings.commit || delivers(settings))) {
    conflicts.push(
      'This loop only writes a plan, so it takes no --plan, --until-moved, --commit or --deliver. Give them to the loop that runs the plan.',
    );
  }
  if (!canClaim(settings) && (hasReview(settings) || delivers(settings))) {
    conflicts.push(
      'With --no-completion-promise nothing ever claims done, so no review or delivery would follow. Add --verify CMD.',
    );
  }
  return conflicts;
}

/** A loop can do without, at the cost of what the notice lists. A dry run writes only in the loop's private folder. */
export async function withBase(loop: Loop, dryRun = false): Promise<{ loop: Loop; notices: string[] }> {
  mkdirSync(loop.folder, { recursive: true });
  if (!dryRun) {
    await hideOwnFiles(loop.folder);
    makePrivate(recordsOf(loop));
  }
  settleInPrivateFolder(loop);
  createShadow(loop);
  try {
    const shadow = shadowOf(loop);
    const snapshot = await snapshotOf(shadow, true);
    keepCheckpoint(loop, 0, snapshot.tree);
    const clean = shadow.repository !== undefined && (await isClean(loop.folder));
    keepIgnoredFiles(loop, manifestOf(shadow, snapshot.tree).ignored);
    learnSecretsOf(loop, true);
    recordSpans(loop, [{ id: 'start', kind: 'setup', from: 0, to: Date.now() }]);
    const based = withFirstGood(update(loop, { work: { base: { ...snapshot, clean } } }));
    return { loop: withSorted(based, snapshot), notices: await takeFileNotices(loop) };
  } catch (error) {
    const notice = `Ralph cannot follow the files here (${messageOf(error)}). --stall, the test guards and checkpoints need git, and are off.`;
    return { loop, notices: [notice] };
  }
}

/** The plan or inbox is part of the content, and can only be surveyed once its gate is prepared. */
export async function withWorklist(loop: Loop): Promise<Loop> {
  const { base } = loop.work;
  if (!base || !(loop.settings.plan || loop.settings.until_moved)) return loop;
  const { snapshot } = await observe(loop, false);
  return update(loop, { work: { base: { ...base, ...snapshot } } });
}
