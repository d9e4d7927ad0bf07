"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checksOn = checksOn;
exports.usefulLog = usefulLog;
const text_js_1 = require("../base/text.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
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
    action_required: 'needs-approval',
};
const TIMESTAMP = /^\ufeff?\d{4}-\S+Z /gm;
const MOST_READ = 64_000;
async function checksOn(target, commit) {
    const [allJobs, allStatuses, allWorkflows] = await Promise.all([
        (0, api_js_1.getAll)(target, `/commits/${commit}/check-runs`, 'check_runs'),
        (0, api_js_1.getAll)(target, `/commits/${commit}/status`, 'statuses'),
        (0, api_js_1.getAll)(target, `/actions/runs?head_sha=${commit}`, 'workflow_runs').catch((0, error_js_1.ifRefused)([404], [])),
    ]);
    const statuses = newest(allStatuses, ({ context }) => context);
    const workflows = newest(allWorkflows, ({ workflow_id, event }) => `${workflow_id} ${event}`);
    const replacedSuites = allWorkflows.filter((run) => !workflows.includes(run)).map((run) => run.check_suite_id);
    const currentJobs = allJobs.filter((job) => !replacedSuites.includes(job.check_suite?.id ?? 0));
    const jobs = newest(currentJobs, (job) => `${job.check_suite?.id} ${job.name}`);
    const failedSuites = jobs.filter((job) => stateOf(job) === 'red').map((job) => job.check_suite?.id);
    const otherWorkflows = workflows.filter((run) => !failedSuites.includes(run.check_suite_id));
    return [...jobs.map(fromJob), ...otherWorkflows.map(fromWorkflow), ...statuses.map(fromStatus)];
}
function fromJob(job) {
    const isActions = job.app?.slug === 'github-actions';
    const summary = [job.output?.title, job.output?.summary, job.output?.text].filter(Boolean).join('\n');
    return { name: job.name, state: stateOf(job), summary, isActions, job: isActions ? job.id : undefined };
}
function fromWorkflow(run) {
    return { name: run.name, state: stateOf(run), summary: run.conclusion ?? '', isActions: true };
}
function fromStatus({ context, state, description }) {
    return { name: context, state: STATES[state] ?? 'pending', summary: description ?? '', isActions: false };
}
function stateOf({ status, conclusion }) {
    if (status === 'action_required')
        return 'needs-approval';
    if (status !== 'completed')
        return 'pending';
    return STATES[conclusion ?? ''] ?? 'pending';
}
function newest(runs, keyOf) {
    const oldestFirst = runs.toSorted((a, b) => a.id - b.id);
    return [...new Map(oldestFirst.map((run) => [keyOf(run), run])).values()];
}
async function usefulLog(target, { job, summary }) {
    const log = job ? await logOf(target, job) : '';
    const lastError = log.lastIndexOf('##[error]');
    const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
    const lines = log.slice(Math.max(0, end - MOST_READ), end).replace(TIMESTAMP, '');
    return (0, text_js_1.usefulEnd)(lines || summary);
}
async function logOf(target, job) {
    try {
        return await (0, error_js_1.retrying)(() => (0, api_js_1.getLog)(target, `/actions/jobs/${job}/logs`));
    }
    catch (error) {
        if (error instanceof error_js_1.GitHubError && error.kind === 'rate-limit')
            throw error;
        return '';
    }
}
