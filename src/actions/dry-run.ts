// Finds out what a start would do, and all that would stop it. No model is asked, and no loop is left.

import { existsSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { collectFailures } from '../base/attempt.js';
import { Refusal } from '../base/errors.js';
import { recordsRoot, repositoryOf } from '../base/locate.js';
import { hiddenFolderOf, privateRootsOf } from '../base/private-folder.js';
import { catchingShutdown } from '../base/process.js';
import { knownBaseline } from '../checks/baseline.js';
import { inCopy } from '../checks/copy.js';
import { type CheckResult, runUnrecorded } from '../checks/run.js';
import { type Site, siteOf } from '../checks/site.js';
import { mainAgentOf } from '../engine/agents.js';
import { reveal, withHiddenFiles } from '../gates/hidden/store.js';
import { hostNamed } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import { hasRunner, type Loop } from '../loop/loop.js';
import type { Plan } from '../loop/plan.js';
import { own } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { startOutline } from '../work/plan/outline.js';
import { tryPlanOf } from '../work/plan/read.js';
import type { StartRequest } from './draft.js';
import { issuesPlanOf } from './issues/plan.js';
import { driverOf } from './ownership.js';
import { readyLoop, type Started } from './ready.js';

export interface DryRun extends Started {
  /** Missing if the loop has none, or it cannot be read. */
  plan?: Plan;
  /** What a headless agent would be told that it may do. */
  permissions?: string;
  checks: TriedCheck[];
  /** All that would stop the run. */
  problems: string[];
}

/** The loop's files exist only while `present` runs. */
export async function dryRun<T>(caller: Caller, request: StartRequest, present: (run: DryRun) => T): Promise<T> {
  const newFolders = foldersToBeMade(caller.folder);
  const problems = new Set<string>();
  return catchingShutdown(async (signal) => {
    const { discard, loginProblem, ...ready } = await readyLoop(caller, request, collectFailures(problems));
    try {
      if (loginProblem) problems.add(loginProblem);
      const loop = own(ready.loop, caller.session, driverOf(caller));
      const plan = planIn(loop);
      const permissions = permissionsOf(loop);
      const checks = await tryChecks(loop, signal);
      if (signal.aborted) throw new Refusal('The dry run was interrupted.');
      return present({ ...ready, loop, plan, permissions, checks, problems: [...problems] });
    } finally {
      await discard();
      for (const folder of newFolders) removeIfEmpty(folder);
    }
  });
}

/** Its tasks are shown even if the plan was refused, as it is when all of them are done. */
function planIn(loop: Loop): Plan | undefined {
  const plan = loop.settings.plan ? tryPlanOf(loop) : undefined;
  if (!plan || plan instanceof Refusal) return undefined;
  startOutline(loop, plan, false);
  return plan;
}

function permissionsOf(loop: Loop): string | undefined {
  if (!hasRunner(loop)) return undefined;
  const agent = mainAgentOf(loop);
  return hostNamed(agent.host).describePermissions(agent, loop.folder);
}

/** The folders that would hold a loop's own, and do not exist yet. Each comes before its parent. */
function foldersToBeMade(folder: string): string[] {
  const repository = repositoryOf(folder);
  const roots = [
    recordsRoot(folder),
    dirname(join(folder, issuesPlanOf('any'))),
    dirname(hiddenFolderOf({ id: 'any', folder })),
    ...privateRootsOf(repository),
  ];
  if (repository) roots.push(join(repository.commonDir, 'refs', 'heads', 'ralph'));
  return roots.flatMap(withMissingParents);
}

function withMissingParents(folder: string): string[] {
  return existsSync(folder) || dirname(folder) === folder ? [] : [folder, ...withMissingParents(dirname(folder))];
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It was never made, or a real loop has begun to use it.
  }
}

export type TriedCheck = Pick<CheckResult, 'command' | 'passed' | 'code' | 'timedOut' | 'ms' | 'tests' | 'output'>;

/** How each check stands before any work is done. One that the start has tried does not run again. */
async function tryChecks(loop: Loop, signal: AbortSignal): Promise<TriedCheck[]> {
  const { verify, hidden_check, verify_timeout } = loop.settings;
  const supervision = { timeout: milliseconds(verify_timeout), signal };
  const runAt = (site: Site, run: string) => runUnrecorded({ run }, site, supervision);
  const here = siteOf(loop);
  const { base } = loop.work;
  const tried: TriedCheck[] = [];
  for (const { run, sandbox } of verify) {
    const known = base && knownBaseline(loop, { run }, base);
    tried.push(known ?? (await runUnrecorded({ run, sandbox }, here, supervision)));
  }
  for (const [index, reference] of hidden_check.entries()) {
    const run = reveal(loop, reference);
    // In the project itself, a test runner would leave caches that name the hidden tests.
    const result = await (base
      ? inCopy(loop, base, (copy) => runAt(withHiddenFiles(copy, run), run))
      : runAt(withHiddenFiles(here, run), run));
    tried.push({ ...result, command: `hidden check ${index + 1}`, tests: undefined, output: '' });
  }
  return tried;
}
