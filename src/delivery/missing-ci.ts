// Decides what it means that the pushed commit lacks checks: they are late, there are none, or the change shed them.
import { changedSince, messageOfCommit } from '../git/branch.js';
import { type CiCheck, checksOn } from '../github/checks.js';
import type { WorkflowEvent } from '../github/workflows.js';
import { skipsWorkflows, triggeredWorkflows } from '../github/workflows.js';
import { blocked, pass, type Verdict, wait } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import type { Delivered } from './delivered.js';

export const NO_CI = pass('no CI ran');
export const NOT_REGISTERED = wait('CI to register its checks');

export async function judgeMissingCi(loop: Loop, delivered: Delivered): Promise<Verdict> {
  const { target, commit, delivery, pull } = delivered;
  const earlier = await earlierChecks(loop, delivered);
  // Only Actions says in the repository when it runs. Any other service that has reported before is waited for.
  if (delivery.checked === commit || earlier.some(({ isActions }) => !isActions)) return NOT_REGISTERED;

  const start = loop.work.base?.head ?? commit;
  const events = await pullRequestEvents(delivered, start);
  // A push starts nothing when Actions is switched off, so it counts only once a workflow has been seen to run.
  if (earlier.length > 0 && !delivery.fork) events.push(await pushEvent(delivered, delivery.checked ?? start));
  const triggered = await triggeredWorkflows(target, commit, events);
  if (triggered.length > 0 && !skipsWorkflows(await messageOfCommit(loop.folder, commit))) return NOT_REGISTERED;

  if (delivery.checked && earlier.some(({ state }) => state === 'red')) {
    const [failed, latest] = [delivery.checked.slice(0, 7), commit.slice(0, 7)];
    return blocked(`CI failed on ${failed} and does not run on ${latest}. Run it for ${pull.html_url}, then resume.`);
  }
  if (loop.settings.merge === 'never' || (await triggeredWorkflows(target, start, events)).length === 0) return NO_CI;
  return keptFromRunning(delivered);
}

/** Before a merge, a green check from a labeller or a preview service must not stand in for the workflows. */
export async function judgeMissingWorkflows(
  loop: Loop,
  delivered: Delivered,
  checks: CiCheck[],
): Promise<Verdict | undefined> {
  if (loop.settings.merge === 'never') return undefined;
  const { target, commit, pull } = delivered;
  const start = loop.work.base?.head ?? commit;
  const events = [...(await pullRequestEvents(delivered, start)), await pushEvent(delivered, start)];
  const due = await triggeredWorkflows(target, start, events);
  if (due.length === 0) return undefined;
  const triggered = await triggeredWorkflows(target, commit, events);
  const isSkipped = skipsWorkflows(await messageOfCommit(loop.folder, commit));
  if (isSkipped || due.some((path) => !triggered.includes(path))) return keptFromRunning(delivered);

  if (checks.some(({ isActions }) => isActions)) return undefined;
  const forPull = await triggeredWorkflows(target, commit, await pullRequestEvents(delivered, start));
  const hasRunBefore = forPull.length > 0 && (await checksOn(target, pull.base.sha)).some(({ isActions }) => isActions);
  return hasRunBefore ? NOT_REGISTERED : undefined;
}

const keptFromRunning = ({ pull }: Delivered): Verdict =>
  blocked(
    `A changed workflow or the commit message keeps CI from running on ${pull.html_url}. Look it over, and merge it yourself.`,
  );

/** Those of an earlier push, or before a merge those of the base branch. */
async function earlierChecks({ settings }: Loop, { target, delivery, pull }: Delivered): Promise<CiCheck[]> {
  if (delivery.checked) return checksOn(target, delivery.checked);
  return settings.merge === 'never' ? [] : checksOn(target, pull.base.sha);
}

async function pullRequestEvents({ target, commit, delivery }: Delivered, start: string): Promise<WorkflowEvent[]> {
  const files = await changedSince(target.folder, start, commit);
  const types = delivery.checked ? ['synchronize'] : ['opened', 'synchronize'];
  const names = ['pull_request', 'pull_request_target'] as const;
  return names.map((name) => ({ name, branch: delivery.base, files, types }));
}

async function pushEvent({ target, commit, delivery }: Delivered, previous: string): Promise<WorkflowEvent> {
  return { name: 'push', branch: delivery.branch, files: await changedSince(target.folder, previous, commit) };
}
