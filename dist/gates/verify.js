"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const job_js_1 = require("../base/job.js");
const locate_js_1 = require("../base/locate.js");
const program_js_1 = require("../base/program.js");
const text_js_1 = require("../base/text.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const values_js_1 = require("../loop/values.js");
const gate_js_1 = require("./gate.js");
const state_js_1 = require("./state.js");
exports.gate = { when: ['task', 'claim'], options: ['verify'], slow: true, prepare, rules, judge };
const state = (0, state_js_1.gateState)('verify', (z) => z.object({ timeouts: z.number() }), { timeouts: 0 });
const SHELL_WORDS = /^(cd|echo|exit|export|set|test|true|false|type|if|for|while|case|exec|eval|command|source|call|dir|umask|ulimit|\.)$/;
async function prepare({ settings: { verify }, folder }) {
    const notices = verify.flatMap(({ run }) => {
        const [, inQuotes, bare] = /^(?:\w+=\S*\s+)*(?:"([^"$%]+)"|([\w./\\-]+))(?=[\s;&|]|$)/.exec(run) ?? [];
        const program = inQuotes ?? bare;
        if (!program || SHELL_WORDS.test(program) || (0, program_js_1.findProgram)(program, folder))
            return [];
        return [`${program} was not found, so the check "${run}" will fail until it exists.`];
    });
    return { notices };
}
function rules({ settings }) {
    return [`These checks must pass:\n${(0, text_js_1.bullets)(settings.verify.map(({ run }) => run))}`];
}
async function judge(context) {
    const { loop } = context;
    const log = `checks-${loop.iteration}.log`;
    const file = (0, locate_js_1.recordsOf)(loop, log);
    const results = [];
    let flaky = false;
    const before = await context.snapshot();
    for (const check of loop.settings.verify.filter(({ final }) => !(final && context.moment === 'task'))) {
        let [result, tries] = [await runCheck(context, check, file), 1];
        for (; result.code !== 0 && !result.timedOut && tries <= (check.retries ?? 0); tries++) {
            result = await runCheck(context, check, file);
        }
        if (result.code !== 0)
            return { ...failure(context, check, result, file), log };
        flaky ||= tries > 1;
        results.push(tries > 1 ? `${check.run} (flaky: passed on try ${tries})` : check.run);
    }
    if (state.of(loop).timeouts > 0)
        context.remember(state.set(loop, { timeouts: 0 }));
    if (results.length === 0)
        return (0, gate_js_1.pass)('');
    return { ...(0, gate_js_1.pass)((await caveat(context, before)) + results.join('; ')), flaky, log };
}
async function caveat(context, before) {
    const after = await context.snapshot();
    if (!before || !after || before.tree === after.tree)
        return '';
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(context.loop), before.tree, after.tree, false);
    const files = changes.filter(({ status }) => status !== 'A').map(({ path }) => (0, run_js_1.readable)(path));
    return files.length > 0 ? `(${(0, text_js_1.firstFew)(files, 3).join(', ')} changed while they ran) ` : '';
}
async function runCheck(context, { run }, file) {
    const { loop } = context;
    (0, node_fs_1.mkdirSync)((0, locate_js_1.recordsOf)(loop), { recursive: true });
    (0, node_fs_1.appendFileSync)(file, `\n$ ${run}\n`);
    const [start, log] = [(0, node_fs_1.statSync)(file).size, (0, node_fs_1.openSync)(file, 'a')];
    const child = (0, node_child_process_1.spawn)(run, { ...(0, job_js_1.jobOptions)(loop.folder), shell: true, stdio: ['ignore', log, log] });
    (0, node_fs_1.closeSync)(log);
    const exit = await (0, job_js_1.supervise)(child, context.supervision((0, values_js_1.milliseconds)(loop.settings.verify_timeout)));
    context.ensureWanted();
    return { ...exit, output: (0, text_js_1.usefulEnd)((0, files_js_1.readEnd)(file, Math.min((0, node_fs_1.statSync)(file).size - start, 64_000))) };
}
function failure(context, { run }, { code, timedOut, output }, file) {
    const { verify_timeout } = context.loop.settings;
    const { timeouts } = state.of(context.loop);
    const what = timedOut ? `timed out after ${verify_timeout}` : `failed with exit code ${code}`;
    const feedback = [
        `Not done: the check \`${run}\` ${what}. Fix the cause. The end of its output (all of it is in ${file}):\n${(0, text_js_1.quoted)(output)}`,
    ];
    const again = timedOut && timeouts > 0;
    context.remember(state.set(context.loop, { timeouts: timedOut && !again ? 1 : 0 }));
    if (!again)
        return { kind: 'retry', detail: `${run} ${what}`, feedback };
    const detail = `The check "${run}" ${what}, twice in a row. If it needs longer, resume with a higher --verify-timeout.`;
    return { kind: 'pause', reason: 'gate-error', detail };
}
