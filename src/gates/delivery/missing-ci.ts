// Decides what it means that the pushed commit has no checks: they are late, there are none, or the change shed them.
import { changedSince, messageOfCommit } from '../../git/branch.js';
import { type CiCheck, checksOn } from '../../github/checks.js';
import type { WorkflowEvent } from '../../github/triggers.js';
import { skipsWorkflows, triggeredWorkflows } from '../../github/workflows.js';
import type { Loop } from '../../loop/loop.js';
import { blocked, type GateResult, pass, wait } from '../gate.js';
import type { Delivered } from './delivered.js';

export const NO_CI = pass('no CI ran');
export const NOT_REGISTERED = wait('CI to register its checks');

export async function judgeMissingCi(loop: Loop, delivered: Delivered): Promise<GateResult> {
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
  return blocked(
    `A changed workflow or the commit message keeps CI from running on ${pull.html_url}. Look it over, and merge it yourself.`,
  );
}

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
