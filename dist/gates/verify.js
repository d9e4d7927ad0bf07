"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const gate_js_1 = require("../loop/gate.js");
const gate_state_js_1 = require("../store/gate-state.js");
exports.gate = { when: ['task', 'try', 'claim'], options: ['verify'], slow: true, prepare, rules, judge };
const state = (0, gate_state_js_1.gateState)('verify', (z) => z.object({ timeouts: z.number(), missing: z.boolean().default(false) }), {
    timeouts: 0,
    missing: false,
});
async function prepare({ settings, folder }) {
    const { describeMissing, missingProgram } = await import('../checks/missing.js');
    const notices = [];
    for (const { run } of settings.verify) {
        const missing = await missingProgram(run, folder);
        if (missing)
            notices.push(describeMissing(missing, `so the check "${run}" will fail until it exists`));
    }
    return { notices };
}
function rules({ settings }) {
    return [`These checks must pass:\n${(0, text_js_1.bullets)(settings.verify.map(({ run }) => run))}`];
}
async function judge(context) {
    const { outcomesOf } = await import('../checks/outcomes.js');
    const outcomes = await outcomesOf(context);
    const last = outcomes.at(-1);
    if (!last)
        return (0, gate_js_1.pass)();
    const log = (0, node_path_1.basename)(last.result.log);
    if (last.verdict === 'failed')
        return { ...(await failure(context, last)), log };
    if (context.loop.gates.verify)
        context.remember(state.set(context.loop, { timeouts: 0, missing: false }));
    const changed = [...new Set(outcomes.flatMap(({ result }) => result.changed ?? []))];
    const caveat = changed.length > 0 ? `(${(0, text_js_1.firstFew)(changed, 3).join(', ')} changed while they ran) ` : '';
    const flaky = outcomes.some(({ result }) => result.passed && result.tries > 1);
    return {
        ...(0, gate_js_1.pass)(caveat + outcomes.map(describe).join('; ')),
        flaky,
        isExcused: outcomes.some(({ result }) => !result.passed),
        log,
    };
}
function describe({ check, result, verdict }) {
    if (verdict === 'still-failing')
        return `${check.run} (still fails, as it did before this task)`;
    return result.tries > 1 ? `${check.run} (flaky: passed on try ${result.tries})` : check.run;
}
async function failure(context, outcome) {
    const { describeMissing, missingProgram } = await import('../checks/missing.js');
    const { loop } = context;
    const { command, code, timedOut } = outcome.result;
    const earlier = state.of(loop);
    const missing = timedOut ? undefined : await missingProgram(command, loop.folder);
    const what = timedOut ? `timed out after ${loop.settings.verify_timeout}` : `failed with exit code ${code}`;
    let obstacle;
    if (timedOut && earlier.timeouts > 0 && context.moment !== 'try') {
        obstacle = `The check "${command}" ${what}, twice in a row. If it needs longer, resume with a higher --verify-timeout.`;
    }
    else if (missing && (missing.isFault || (earlier.missing && loop.work.unchanged > 0))) {
        const problem = describeMissing(missing, `so the check "${command}" cannot run`);
        obstacle = `${problem} Resume once it exists, or with another --verify.`;
    }
    const timeouts = timedOut && !obstacle ? 1 : 0;
    context.remember(state.set(loop, { timeouts, missing: missing !== undefined && !obstacle }));
    if (obstacle)
        return { kind: 'pause', reason: 'gate-error', detail: obstacle };
    if (await mayNeedSkippedTask(context, outcome)) {
        return {
            kind: 'pause',
            reason: 'blocked',
            detail: skippedTaskAdvice(outcome),
            feedback: [feedbackOf(outcome, what)],
        };
    }
    return { ...(0, gate_js_1.retry)(`${command} ${what}`, feedbackOf(outcome, what)), output: outcome.result.output };
}
async function mayNeedSkippedTask(context, { check }) {
    const { tasks, work } = context.loop;
    if (context.moment !== 'claim' || tasks.skipped.length === 0 || work.unchanged === 0 || !work.base)
        return false;
    const { baselineOf } = await import('../checks/baseline.js');
    return !(await baselineOf(context, check, work.base)).passed;
}
function skippedTaskAdvice({ result: { command, tests } }) {
    const failing = tests?.failures.length ? ` (${(0, text_js_1.oneLine)((0, text_js_1.inert)((0, text_js_1.firstFew)(tests.failures, 5).join(', ')), 300)})` : '';
    return (`The check "${command}" still fails${failing}, as it did before the work, and may need a task that you skipped. ` +
        "Take that task's tests out and resume, or resume with a --verify that leaves them out.");
}
function feedbackOf({ result: { command, log, output }, broken }, what) {
    const shown = `The failing lines and the end of its output (all of it is in ${log}):\n${(0, text_js_1.quoted)(output)}`;
    if (!broken)
        return `Not done: the check \`${command}\` ${what}. Fix the cause. ${shown}`;
    const lost = broken.length > 0 ? `these tests passed then:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(broken, 10))}\n` : 'more tests passed then. ';
    return `Not done: the check \`${command}\` ${what}. It failed before this task too, but ${lost}Make them pass again. ${shown}`;
}
