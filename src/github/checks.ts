// CI is always asked about one commit, never about a branch or a pull request, so an older result cannot stand in.

import { usefulEnd } from '../base/text.js';
import { getAll, getLog } from './api.js';
import { GitHubError, ifRefused, retrying } from './error.js';
import type { Target } from './gh.js';

export interface CiCheck {
  name: string;
  state: 'green' | 'skipped' | 'red' | 'cancelled' | 'pending' | 'needs-approval';
  summary: string;
  /** It comes from a workflow of GitHub Actions, and not from another service. */
  isActions: boolean;
  /** Set for a job of GitHub Actions, which has a log. */
  job?: number;
}

interface Run {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
}

type CheckRun = Run & { check_suite?: { id: number }; app?: { slug: string }; output?: Record<string, string | null> };
type WorkflowRun = Run & { check_suite_id: number; workflow_id: number; event: string };
type Status = { id: number; context: string; state: string; description: string | null };

const STATES: Record<string, CiCheck['state']> = {
  success: 'green',
  neutral: 'skipped',
  skipped: 'skipped',
  failure: 'red',
  error: 'red',
  timed_out: 'red',
  startup_failure: 'red',
  cancelled: 'cancelled',
  stale: 'cancelled',
  action_required: 'needs-approval',
};

const TIMESTAMP = /^\ufeff?\d{4}-\S+Z /gm;
const MOST_READ = 64_000;

export async function checksOn(target: Target, commit: string): Promise<CiCheck[]> {
  const [allJobs, allStatuses, allWorkflows] = await Promise.all([
    getAll<CheckRun>(target, `/commits/${commit}/check-runs`, 'check_runs'),
    getAll<Status>(target, `/commits/${commit}/status`, 'statuses'),
    // A workflow shows here before its jobs register, and when it cannot start at all.
    getAll<WorkflowRun>(target, `/actions/runs?head_sha=${commit}`, 'workflow_runs').catch(
      ifRefused<WorkflowRun[]>([404], []),
    ),
  ]);
  const statuses = newest(allStatuses, ({ context }) => context);
  const workflows = newest(allWorkflows, ({ workflow_id, event }) => `${workflow_id} ${event}`);
  const replacedSuites = allWorkflows.filter((run) => !workflows.includes(run)).map((run) => run.check_suite_id);
  const currentJobs = allJobs.filter((job) => !replacedSuites.includes(job.check_suite?.id ?? 0));
  const jobs = newest(currentJobs, (job) => `${job.check_suite?.id} ${job.name}`);

  // A failed job says more than the workflow that failed with it.
  const failedSuites = jobs.filter((job) => stateOf(job) === 'red').map((job) => job.check_suite?.id);
  const otherWorkflows = workflows.filter((run) => !failedSuites.includes(run.check_suite_id));
  return [...jobs.map(fromJob), ...otherWorkflows.map(fromWorkflow), ...statuses.map(fromStatus)];
}

function fromJob(job: CheckRun): CiCheck {
  const isActions = job.app?.slug === 'github-actions';
  const summary = [job.output?.title, job.output?.summary, job.output?.text].filter(Boolean).join('\n');
  return { name: job.name, state: stateOf(job), summary, isActions, job: isActions ? job.id : undefined };
}

function fromWorkflow(run: WorkflowRun): CiCheck {
  return { name: run.name, state: stateOf(run), summary: run.conclusion ?? '', isActions: true };
}

function fromStatus({ context, state, description }: Status): CiCheck {
  return { name: context, state: STATES[state] ?? 'pending', summary: description ?? '', isActions: false };
}

function stateOf({ status, conclusion }: Run): CiCheck['state'] {
  if (status === 'action_required') return 'needs-approval';
  if (status !== 'completed') return 'pending';
  return STATES[conclusion ?? ''] ?? 'pending';
}

function newest<T extends { id: number }>(runs: T[], keyOf: (run: T) => string): T[] {
  const oldestFirst = runs.toSorted((a, b) => a.id - b.id);
  return [...new Map(oldestFirst.map((run) => [keyOf(run), run])).values()];
}

/** A job's log ends with its clean-up, so the useful part is what leads up to the last error. */
export async function usefulLog(target: Target, { job, summary }: CiCheck): Promise<string> {
  const log = job ? await logOf(target, job) : '';
  const lastError = log.lastIndexOf('##[error]');
  const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
  const lines = log.slice(Math.max(0, end - MOST_READ), end).replace(TIMESTAMP, '');
  return usefulEnd(lines || summary);
}

/** A log that has expired or cannot be fetched must not keep the failure from the agent. */
async function logOf(target: Target, job: number): Promise<string> {
  try {
    return await retrying(() => getLog(target, `/actions/jobs/${job}/logs`));
  } catch (error) {
    if (error instanceof GitHubError && error.kind === 'rate-limit') throw error;
    return '';
  }
}
