"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const baseline_js_1 = require("../checks/baseline.js");
const managers_js_1 = require("../checks/managers.js");
const missing_js_1 = require("../checks/missing.js");
const outcomes_js_1 = require("../checks/outcomes.js");
const worktree_js_1 = require("../git/worktree.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const gate_state_js_1 = require("../store/gate-state.js");
exports.gate = { when: ['task', 'try', 'claim'], options: ['verify'], slow: true, prepare, rules, judge };
const MANIFESTS = [
    'package.json',
    'pyproject.toml',
    'setup.py',
    'requirements.txt',
    'Cargo.toml',
    'go.mod',
    'Gemfile',
    'pom.xml',
    'build.gradle',
];
const BLANK = { timeouts: 0, missing: false, told: null };
const state = (0, gate_state_js_1.gateState)('verify', (z) => z.object({
    timeouts: z.number(),
    missing: z.boolean().default(false),
    told: z.object({ tree: z.string(), iteration: z.number() }).nullable().default(null),
}), BLANK);
async function prepare(loop) {
    const { settings, folder } = loop;
    const notices = [];
    for (const { run } of settings.verify) {
        const missing = await (0, missing_js_1.missingProgram)(run, folder);
        if (missing?.isFault && MANIFESTS.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name)))) {
            throw new errors_js_1.Refusal(`${(0, missing_js_1.describeMissing)(missing, `so the check "${run}" cannot run`)} Install it, or name another check.`);
        }
        if (missing)
            notices.push((0, missing_js_1.describeMissing)(missing, `so the check "${run}" will fail until it exists`));
        const uninstalled = settings.parallel === 1 && !(0, worktree_js_1.worktreeOf)(loop) && (await (0, missing_js_1.uninstalledProgram)(run, folder));
        if (uninstalled) {
            const install = (await (0, managers_js_1.installCommandOf)(folder)) || `${await (0, managers_js_1.nodeManagerOf)(folder)} install`;
            throw new errors_js_1.Refusal(`${uninstalled} was not found, so the check "${run}" cannot run. Install the packages: ${install}`);
        }
    }
    return { notices };
}
function rules(loop) {
    const checks = loop.settings.verify.map((check) => check.run + allowanceFor(loop, check));
    return [`These checks must pass:\n${(0, text_js_1.bullets)(checks)}`];
}
function allowanceFor(loop, check) {
    const start = (0, loop_js_1.lastGoodFiles)(loop);
    const before = start && loop.own_checks.includes(check.run) && (0, baseline_js_1.knownBaseline)(loop, check, start);
    if (!before || before.passed)
        return '';
    const failing = (before.parts ?? []).filter(({ passed }) => !passed);
    const names = failing.flatMap(({ text, tests }) => (tests?.failures.length ? tests.failures : [text]));
    const where = (0, text_js_1.oneLine)((0, text_js_1.firstFew)(names, 3).join(', '), 200);
    return ` (excepted: it already fails, in ${where}. Make it no worse, and mend that only if your task covers it)`;
}
async function judge(context) {
    const outcomes = await (0, outcomes_js_1.outcomesOf)(context);
    const last = outcomes.at(-1);
    if (!last)
        return (0, gate_js_1.pass)();
    const log = (0, node_path_1.basename)(last.result.log);
    const failed = outcomes.filter(({ verdict }) => verdict === 'failed');
    const isNew = last.verdict === 'failed' && (!last.since || last.since.kind === 'worse');
    if (isNew)
        return { ...(await failure(context, last)), log };
    if (failed.length > 0)
        return { ...(await olderFailure(context, failed)), log };
    if (context.loop.gates.verify)
        context.remember(state.set(context.loop, BLANK));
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
    if (verdict === 'not-compared')
        return `${check.run} (failed before too, and cannot be compared)`;
    if (verdict === 'new-tests-fail')
        return `${check.run} (fails only in the tests that this task adds)`;
    return result.tries > 1 ? `${check.run} (flaky: passed on try ${result.tries})` : check.run;
}
async function failure(context, outcome) {
    const { loop } = context;
    const { command, code, timedOut } = outcome.result;
    const earlier = state.of(loop);
    const missing = timedOut ? undefined : await (0, missing_js_1.missingProgram)(command, loop.folder);
    const what = timedOut ? `timed out after ${loop.settings.verify_timeout}` : `failed with exit code ${code}`;
    let obstacle;
    if (timedOut && earlier.timeouts > 0 && context.moment !== 'try') {
        obstacle = `The check "${command}" ${what}, twice in a row. If it needs longer, resume with a higher --verify-timeout.`;
    }
    else if (missing && (missing.isFault || (earlier.missing && loop.work.unchanged > 0))) {
        const problem = (0, missing_js_1.describeMissing)(missing, `so the check "${command}" cannot run`);
        obstacle = `${problem} Resume once it exists, or with another --verify.`;
    }
    const timeouts = timedOut && !obstacle ? 1 : 0;
    context.remember(state.set(loop, { timeouts, missing: missing !== undefined && !obstacle, told: null }));
    if (obstacle)
        return { kind: 'pause', reason: 'gate-error', detail: obstacle };
    return { ...(0, gate_js_1.fail)(`${command} ${what}`, feedbackOf(outcome, what)), output: outcome.result.output };
}
async function olderFailure(context, outcomes) {
    const { loop } = context;
    const { told } = state.of(loop);
    const { tree } = (await context.snapshot());
    const hasHadIteration = told !== null && told.iteration < loop.iteration;
    const isLeftAlone = hasHadIteration && (await (0, outcomes_js_1.changedCode)(loop, told.tree, tree)).length === 0;
    context.remember(state.set(loop, { ...BLANK, told: { tree, iteration: loop.iteration } }));
    const feedback = outcomes.map((outcome) => olderFeedback(outcome, context.moment === 'task'));
    const commands = outcomes.map(({ check }) => check.run).join('; ');
    if (!isLeftAlone)
        return (0, gate_js_1.fail)(`${commands} fails, and did so before the work too`, ...feedback);
    const detail = [...outcomes.map(describeOlder), adviceOnOlder(context)].join(' ');
    return { kind: 'pause', reason: context.moment === 'task' ? 'gate-error' : 'blocked', detail, feedback };
}
function olderFeedback({ result, since }, isTask) {
    const check = `the check \`${result.command}\``;
    const choice = 'only if the plan covers it. If it does not, change nothing and say so, and the person will be asked.';
    if (since?.kind === 'unknown') {
        const problem = `${check} failed before ${isTask ? 'this task' : 'the work'} too, and Ralph cannot show that it is no worse`;
        return `Not done: ${problem}:\n${(0, text_js_1.quoted)(since.why)}\nMend what you broke. Mend an older failure ${choice} ${outputOf(result)}`;
    }
    const failures = failuresOf(result);
    const which = failures.length > 0 ? `:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(failures, 20))}\n` : '. ';
    return `The tasks are done, but ${check} still fails. Its failures are older than your work${which}Mend each ${choice} ${outputOf(result)}`;
}
function describeOlder({ result, since }) {
    const failures = failuresOf(result);
    const which = failures.length > 0 ? ` (${(0, text_js_1.oneLine)((0, text_js_1.inert)((0, text_js_1.firstFew)(failures, 5).join(', ')), 300)})` : '';
    const fails = `The check "${result.command}" still fails${which}`;
    if (since?.kind !== 'unknown')
        return `${fails}, as it did before the work.`;
    return `${fails}. It did before the work too, but Ralph cannot show that nothing got worse: ${since.why}.`;
}
function adviceOnOlder({ loop, moment }) {
    if (moment === 'task')
        return 'Mend that and resume, or resume with a --verify that passes without this task.';
    if (loop.tasks.skipped.length > 0) {
        return "It may need a task that you skipped. Take that task's tests out and resume, or resume with a --verify that leaves them out.";
    }
    return 'The tasks are done and kept, and the agent has left these older failures alone. Mend them and resume, or resume with a --verify that leaves them out.';
}
function failuresOf({ command, parts = [], tests }) {
    const failed = parts.filter(({ passed }) => !passed);
    if (failed.length === 0)
        return tests?.failures ?? [];
    return failed
        .flatMap((part) => (part.tests?.failures.length ? part.tests.failures : part.text))
        .filter((name) => name !== command);
}
function feedbackOf({ result, since }, what) {
    const failure = `Not done: the check \`${result.command}\` ${what}.`;
    if (since?.kind !== 'worse')
        return `${failure} Fix the cause. ${outputOf(result)}`;
    const { part, failures } = since;
    const added = failures.length > 0 ? `these failures are new:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(failures, 10))}\n` : 'it has got worse. ';
    return `${failure} It failed before too, but ${added}Fix what is new. ${outputOf({ ...result, output: part.output })}`;
}
const outputOf = ({ log, output }) => `The failing lines and the end of its output (all of it is in ${log}):\n${(0, text_js_1.quoted)(output)}`;
