"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checksOn = checksOn;
exports.usefulLog = usefulLog;
const text_js_1 = require("../base/text.js");
const gh_js_1 = require("./gh.js");
const STATES = {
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
async function checksOn(target, commit) {
    const [jobs, statuses, workflows] = await Promise.all([
        (0, gh_js_1.getAll)(target, `/commits/${commit}/check-runs`, 'check_runs'),
        (0, gh_js_1.getAll)(target, `/commits/${commit}/status`, 'statuses'),
        (0, gh_js_1.getAll)(target, `/actions/runs?head_sha=${commit}`, 'workflow_runs').catch((error) => {
            if (error instanceof gh_js_1.GitHubError && error.status === 404)
                return [];
            throw error;
        }),
    ]);
    const current = newest(workflows, ({ workflow_id, event }) => `${workflow_id} ${event}`);
    const superseded = new Set(workflows.filter((run) => !current.includes(run)).map((run) => run.check_suite_id));
    const live = newest(jobs, (job) => `${job.check_suite?.id} ${job.name}`).filter((job) => !superseded.has(job.check_suite?.id ?? 0));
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
async function usefulLog(target, { job, summary }) {
    const log = job ? await (0, gh_js_1.getText)(target, `/actions/jobs/${job}/logs`).catch(() => '') : '';
    const lastError = log.lastIndexOf('##[error]');
    const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
    return (0, text_js_1.usefulEnd)(log.slice(Math.max(0, end - 64_000), end).replace(/^\ufeff?\d{4}-\S+Z /gm, '') || summary);
}
const stateOf = ({ status, conclusion }) => (status === 'completed' && STATES[conclusion ?? '']) || 'pending';
const newest = (runs, keyOf) => [
    ...new Map(runs.toSorted((a, b) => a.id - b.id).map((run) => [keyOf(run), run])).values(),
];
