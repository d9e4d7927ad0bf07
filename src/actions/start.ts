import { cpSync, existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { awakeClock } from '../base/clock.js';
import { Refusal } from '../base/errors.js';
import { catchingShutdown } from '../base/process.js';
import { runSetup } from '../engine/setup.js';
import { addWorktree } from '../git/worktree.js';
import type { Caller } from '../loop/caller.js';
import { type Loop, update } from '../loop/loop.js';
import { inheritedConfigNotice } from '../store/config.js';
import { createLoop } from '../store/write.js';
import { withBase, withWorklist } from './base.js';
import { type Draft, draftLoop, type StartRequest } from './draft.js';
import { driverOf, loopsInTheWay, takeOwnership } from './ownership.js';
import { checkCostLimit, checkReviewer, prepareGates } from './prepare.js';
import { purge } from './purge.js';

export interface Started extends Draft {
  notices: string[];
}

const ITERATIONS_PER_TASK = 3;

export async function start(caller: Caller, request: StartRequest): Promise<Started> {
  const { given } = request;
  driverOf(caller);
  const { loop: draft, origins } = await draftLoop(caller, request);
  const notices = await checkCostLimit(caller, draft, 'max_cost' in given);
  await checkReviewer(caller, draft);
  if (!given.worktree) loopsInTheWay(caller, draft, given.force);
  const inherited = [origins.verify, origins.protect].includes('config') && inheritedConfigNotice(caller.folder);
  if (inherited) notices.push(inherited);

  const worktree = given.worktree ? await addWorktree(caller.folder, draft.id) : undefined;
  if (worktree) notices.push(worktree.notice);
  else if (given.setup) notices.push('--setup is not run, since there is no new worktree. Add --worktree for one.');
  const place = { id: draft.id, folder: worktree?.folder ?? caller.folder };
  try {
    if (worktree)
      await catchingShutdown((signal) => runSetup(draft.settings, { ...place, origin: caller.folder }, signal));
    const based = await withBase(moveTo(draft, place.folder));
    const prepared = await prepareGates(based.loop, { origin: caller.folder });
    const asked = draft.settings.max_iterations;
    const max_iterations = origins.max_iterations ? asked : Math.max(asked, ITERATIONS_PER_TASK * prepared.workload);
    const ready = await withWorklist(
      update(prepared.loop, { settings: { max_iterations }, usage: { clock: awakeClock() } }),
    );
    const loop = await takeOwnership(caller, place, given.force, (own) => createLoop(own(ready)));
    return { loop, origins, notices: [...notices, ...based.notices, ...prepared.notices] };
  } catch (error) {
    await purge(place);
    await worktree?.remove();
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
