// All that a start does before its loop is stored. A dry run takes the same steps, so the two cannot disagree.

import { cpSync, existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { type Attempt, stopAtFailure } from '../base/attempt.js';
import { awakeClock } from '../base/clock.js';
import { Refusal } from '../base/errors.js';
import { catchingShutdown } from '../base/process.js';
import { runSetup } from '../checks/setup.js';
import { toolsOf } from '../checks/tools.js';
import { tryChecksAtStart } from '../checks/trial.js';
import { addWorktree } from '../git/worktree.js';
import type { Caller } from '../loop/caller.js';
import { type Loop, update } from '../loop/loop.js';
import { findConfig, inheritedConfigNotice, untrustedNotice } from '../store/config.js';
import { learnSecretsOf } from '../store/secrets.js';
import { createLoop } from '../store/write.js';
import { type Draft, draftLoop, type StartRequest } from './draft.js';
import { examineHost } from './examine-host.js';
import { removeIssuesPlan, takeIssues } from './issues/plan.js';
import { ownChecksFor } from './own-checks.js';
import { driverOf, loopsInTheWay, takeOwnership } from './ownership.js';
import { checkCostLimit, checkReviewer, prepareGates, withBase, withWorklist } from './prepare.js';
import { purge } from './purge.js';
import { decideSandbox, trustedChecksOf } from './sandbox.js';

export interface Ready extends Draft {
  notices: string[];
  /** A real start leaves this for the host to report, which knows best. */
  loginProblem?: string;
  /** Removes what has been made for the loop. */
  discard(): Promise<void>;
}

const ITERATIONS_PER_TASK = 3;

export interface Started extends Draft {
  notices: string[];
}

export async function readyLoop(caller: Caller, request: StartRequest, attempt: Attempt): Promise<Ready> {
  const { given } = request;
  const dryRun = given.dry_run === true;
  driverOf(caller);
  const drafted = await draftLoop(caller, request, attempt);
  learnSecretsOf(drafted.loop);
  const decided = await attempt(() => decideSandbox(caller, drafted.loop, trustedChecksOf(drafted)));
  const tools = driverOf(caller).kind === 'runner' ? await toolsOf(caller.folder) : [];
  const sandbox = decided?.sandbox ?? null;
  const own = await ownChecksFor(drafted, sandbox !== null && driverOf(caller).kind === 'runner');
  const verify = [...drafted.loop.settings.verify, ...own.taken.map((run) => ({ run }))];
  const draft = update(drafted.loop, { tools, sandbox, own_checks: own.taken, settings: { verify } });
  const origins: Draft['origins'] = own.taken.length > 0 ? { ...drafted.origins, verify: 'project' } : drafted.origins;
  const host = await examineHost(caller, draft, attempt, dryRun);
  const notices = (await attempt(() => checkCostLimit(caller, draft, 'max_cost' in given))) ?? [];
  notices.push(
    ...own.notices,
    ...(decided?.notices ?? []),
    ...((await attempt(() => untrustedNotice(findConfig(caller.folder)))) ?? []),
  );
  await attempt(() => checkReviewer(caller, draft));
  if (!given.worktree) await attempt(() => loopsInTheWay(caller, draft, given.force));
  const inherited = [origins.verify, origins.protect].includes('config') && inheritedConfigNotice(caller.folder);
  if (inherited) notices.push(inherited);

  const worktree = given.worktree
    ? await attempt(() => addWorktree(caller.folder, draft.id, sandbox ? undefined : true))
    : undefined;
  if (worktree) notices.push(worktree.notice);
  else if (given.setup && draft.settings.parallel === 1)
    notices.push('--setup is not run, since there is no new worktree. Add --worktree for one.');
  const place = { id: draft.id, folder: worktree?.folder ?? caller.folder };
  const origin = caller.folder;
  async function discard(): Promise<void> {
    if (draft.settings.issues) removeIssuesPlan(place);
    await purge(place);
    await worktree?.remove();
  }

  try {
    if (worktree) {
      caller.announce?.('Preparing the worktree.');
      await attempt(() => catchingShutdown((signal) => runSetup({ ...draft, ...place }, origin, signal)));
    }
    const moved = moveTo(draft, place.folder);
    const issues = draft.settings.issues ? await attempt(() => takeIssues(moved)) : undefined;
    notices.push(...(issues?.notices ?? []));
    // Only a dry run gets here with no issues to show.
    const planned = update(
      moved,
      issues?.changes ?? (draft.settings.issues ? { settings: { plan: null, task: [] } } : {}),
    );
    const based = await withBase(planned, dryRun);
    const prepared = await prepareGates(based.loop, { origin, attempt, dryRun });
    const asked = draft.settings.max_iterations;
    const max_iterations = origins.max_iterations
      ? asked
      : Math.max(asked, ITERATIONS_PER_TASK * prepared.workload) +
        (draft.settings.escalate ? draft.settings.attempts : 0);
    const loop = await withWorklist(update(prepared.loop, { settings: { max_iterations } }));
    // Each worker tries the checks in its own worktree.
    const isTried = worktree || (loop.sandbox && !loop.parallel);
    if ((isTried || dryRun) && verify.length > 0) caller.announce?.('Trying the checks first. Ctrl-C stops that.');
    const tried =
      isTried && (await attempt(() => catchingShutdown((signal) => tryChecksAtStart(loop, origin, signal))));
    notices.push(...based.notices, ...prepared.notices, ...(tried || []), ...host.notices);
    return { loop, origins, notices, loginProblem: host.loginProblem, discard };
  } catch (error) {
    await discard();
    throw inherited && error instanceof Refusal ? new Refusal(`${error.message} ${inherited}`) : error;
  }
}

function moveTo(draft: Loop, folder: string): Loop {
  const { plan } = draft.settings;
  return update({ ...draft, folder }, { settings: { plan: plan && bringPlan(plan, draft.folder, folder) } });
}

/** A new worktree lacks what is not committed, so it gets the plan as it is now. */
function bringPlan(plan: string, origin: string, folder: string): string {
  const inside = relative(origin, resolve(origin, plan.replaceAll('\\', '/')));
  if (inside.startsWith('..') || isAbsolute(inside)) return resolve(origin, plan);
  if (folder !== origin && existsSync(join(origin, inside))) cpSync(join(origin, inside), join(folder, inside));
  return inside.replaceAll('\\', '/');
}

export async function start(caller: Caller, request: StartRequest): Promise<Started> {
  const { loop: ready, origins, notices, discard } = await readyLoop(caller, request, stopAtFailure);
  try {
    const timed = update(ready, { usage: { clock: awakeClock() } });
    const loop = await takeOwnership(caller, ready, request.given.force, (own) => createLoop(own(timed)));
    return { loop, origins, notices };
  } catch (error) {
    await discard();
    throw error;
  }
}
