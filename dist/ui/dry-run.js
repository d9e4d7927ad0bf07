"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.dryRunMessage = dryRunMessage;
exports.dryRunJson = dryRunJson;
const text_js_1 = require("../base/text.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
const plan_js_1 = require("./plan.js");
const score_js_1 = require("./score.js");
const tasks_js_2 = require("./tasks.js");
const terms_js_1 = require("./terms.js");
const words_js_1 = require("./words.js");
const MOST_OUTPUT_LINES = 8;
function dryRunMessage(run) {
    const heading = 'Dry run: no model is asked, and no loop is started.';
    const sections = [[heading, ...(0, terms_js_1.termsAndNotices)(run)], tasksSection(run), agentSection(run), checksSection(run)];
    return [...sections, verdict(run.problems)]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}
function dryRunJson(run) {
    const { max_iterations, max_time, max_tokens, max_cost, stall, host, plan } = run.loop.settings;
    const ready = new Set((0, tasks_js_1.readyTasks)((0, outline_js_1.tasksOf)(run.loop)).map(({ id }) => id));
    return {
        would_start: run.problems.length === 0,
        problems: run.problems,
        plan,
        tasks: reportsOf(run).map((task) => ({ ...task, ready: ready.has(task.id) })),
        score: (0, score_js_1.scoreReport)(run.loop),
        limits: { max_iterations, max_time, max_tokens, max_cost, stall },
        host,
        permissions: run.permissions ?? null,
        checks: run.checks.map(({ command, passed, code, timedOut, ms, output }) => {
            return { command, passed, exit_code: code, timed_out: timedOut, ms: Math.round(ms), output };
        }),
        notices: run.notices,
    };
}
const reportsOf = ({ loop, plan }) => (plan ? (0, tasks_js_2.taskReports)(loop) : []);
function tasksSection(run) {
    if (!run.plan?.tasks.length)
        return [];
    const leftOut = reportsOf(run).filter(({ status }) => status === 'skipped');
    const lines = (plan) => (0, plan_js_1.planLines)(plan, new Set(leftOut.map(({ id }) => id)));
    if (!run.loop.parallel)
        return ['Tasks, in the order of work:', ...lines(run.plan)];
    const tasks = (0, outline_js_1.tasksOf)(run.loop);
    const waiting = run.plan.tasks.map((task, index) => ({ ...task, needs: tasks[index]?.needs ?? task.needs }));
    const independent = (0, tasks_js_1.readyTasks)(tasks).map(({ id }) => id);
    return [
        'Tasks, with what each waits for:',
        ...lines({ ...run.plan, tasks: waiting }),
        `Independent, and so free to run side by side from the start: ${(0, text_js_1.firstFew)(independent, 40).join(', ')}`,
    ];
}
function agentSection({ permissions }) {
    if (permissions)
        return ['The agent is told:', ...(0, words_js_1.indented)(permissions.split('\n'))];
    return ["It runs in this conversation, on the conversation's login and with its permissions."];
}
function checksSection({ checks, loop }) {
    if (checks.length === 0)
        return [];
    const lines = checks.flatMap((check) => {
        const output = check.output.split('\n').filter((line) => line.trim());
        const shown = output.slice(0, MOST_OUTPUT_LINES).map((line) => (0, text_js_1.oneLine)(line, 160));
        return [`${check.command}: ${resultOf(check, loop.settings.verify_timeout)}`, ...(0, words_js_1.indented)(shown)];
    });
    return ['The checks, as they stand now:', ...(0, words_js_1.indented)(lines)];
}
function resultOf({ passed, timedOut, code, ms, tests }, timeout) {
    if (timedOut)
        return `times out after ${timeout}. If it needs longer, raise --verify-timeout.`;
    const result = `${passed ? 'passes' : `fails with exit code ${code}`} in ${(0, text_js_1.span)(ms)}`;
    return tests ? `${result} (${tests.passed} of ${(0, text_js_1.plural)(tests.passed + tests.failed, 'test')} passed)` : result;
}
function verdict(problems) {
    if (problems.length === 0)
        return ['Nothing stands in the way. To start, leave out --dry-run.'];
    return [`${(0, text_js_1.plural)(problems.length, 'thing')} would stop the run:`, (0, text_js_1.bullets)(problems)];
}
