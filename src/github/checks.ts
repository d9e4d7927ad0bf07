// CI is always asked about one commit, never about a branch or a pull request, so an older result cannot stand in.
import { usefulEnd } from '../base/text.js';
import { GitHubError, getAll, getText, type Target } from './gh.js';

export interface CiCheck {
  name: string;
  state: 'green' | 'skipped' | 'red' | 'cancelled' | 'pending';
  summary: string;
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
};

export async function checksOn(target: Target, commit: string): Promise<CiCheck[]> {
  const [jobs, statuses, workflows] = await Promise.all([
    getAll<CheckRun>(target, `/commits/${commit}/check-runs`, 'check_runs'),
    getAll<Status>(target, `/commits/${commit}/status`, 'statuses'),
    // A workflow shows here before its jobs register, and when it cannot start at all.
    getAll<WorkflowRun>(target, `/actions/runs?head_sha=${commit}`, 'workflow_runs').catch((error) => {
      if (error instanceof GitHubError && error.status === 404) return [];
      throw error;
    }),
  ]);
  const current = newest(workflows, ({ workflow_id, event }) => `${workflow_id} ${event}`);
  const superseded = new Set(workflows.filter((run) => !current.includes(run)).map((run) => run.check_suite_id));
  const live = newest(jobs, (job) => `${job.check_suite?.id} ${job.name}`).filter(
    (job) => !superseded.has(job.check_suite?.id ?? 0),
  );
  const explained = new Set(live.filter((job) => stateOf(job) === 'red').map((job) => job.check_suite?.id));
  return [
    ...live.map((job) => ({
      name: job.name,
      state: stateOf(job),
      summary: [job.output?.title, job.output?.summary, job.output?.text].filter(Boolean).join('\n'),
      job: job.app?.slug === 'github-actions' ? job.id : undefined,
    })),
    ...current
      .filter((run) => !explained.has(run.check_suite_id))
      .map((run) => ({ name: run.name, state: stateOf(run), summary: run.conclusion ?? '' })),
    ...newest(statuses, ({ context }) => context).map(({ context, state, description }) => ({
      name: context,
      state: STATES[state] ?? 'pending',
      summary: description ?? '',
    })),
  ];
}

/** A job's log ends with its clean-up, so the useful part is what leads up to the last error. */
export async function usefulLog(target: Target, { job, summary }: CiCheck): Promise<string> {
  const log = job ? await getText(target, `/actions/jobs/${job}/logs`).catch(() => '') : '';
  const lastError = log.lastIndexOf('##[error]');
  const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
  return usefulEnd(log.slice(Math.max(0, end - 64_000), end).replace(/^\ufeff?\d{4}-\S+Z /gm, '') || summary);
}

const stateOf = ({ status, conclusion }: Run): CiCheck['state'] =>
  (status === 'completed' && STATES[conclusion ?? '']) || 'pending';

const newest = <T extends { id: number }>(runs: T[], keyOf: (run: T) => string): T[] => [
  ...new Map(runs.toSorted((a, b) => a.id - b.id).map((run) => [keyOf(run), run])).values(),
];
