"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runHeadless = runHeadless;
const shell_js_1 = require("../base/shell.js");
const list_js_1 = require("../hosts/list.js");
const limits_js_1 = require("../loop/limits.js");
const transitions_js_1 = require("../loop/transitions.js");
const read_js_1 = require("../store/read.js");
const advance_js_1 = require("./advance.js");
const driver_js_1 = require("./driver.js");
const end_iteration_js_1 = require("./end-iteration.js");
const run_iteration_js_1 = require("./run-iteration.js");
async function runHeadless(started, signal, emit) {
    const host = await (0, list_js_1.hostNamed)(started.settings.host);
    const driver = {
        signal,
        onEvidence: (evidence) => emit({ type: 'gate', evidence }),
        onWait: (text) => emit({ type: 'wait', text }),
    };
    const denials = [];
    let loop = started;
    while ((0, driver_js_1.stillDrives)(started, loop) && !signal.aborted) {
        if (loop.phase === 'judging')
            loop = pauseIfDenied(await (0, advance_js_1.judge)(loop, driver), denials);
        else {
            const run = await (0, run_iteration_js_1.runIteration)(loop, host, driver, emit);
            denials.push(run.denials);
            loop = await conclude(loop, run, signal, emit);
        }
    }
    return signal.aborted ? (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
async function conclude(loop, run, signal, emit) {
    const now = (0, read_js_1.readLoop)(loop);
    if (!(0, driver_js_1.stillOwns)(loop, now) || (signal.aborted && run.failure))
        return now;
    if (run.failure) {
        const limit = (0, limits_js_1.limitReached)(now);
        if (limit)
            return (0, driver_js_1.whileDriving)(loop, (current) => (0, transitions_js_1.fail)(current, limit));
        const lead = run.delivered ? '' : 'The prompt was not handed over. ';
        const suspect = run.failure.kind === 'crash' && !run.delivered && loop.settings.host_args.length > 0;
        const advice = suspect ? ` To give the host other arguments: ralph resume ${loop.id} -- ARGUMENTS` : '';
        return (0, driver_js_1.interrupt)(loop, ['crash', 'timeout'].includes(run.failure.kind) ? 'interrupted' : 'api-error', lead + run.failure.detail + advice);
    }
    const filesAfter = run.filesAfter ?? (await (0, end_iteration_js_1.lookAtFiles)(now));
    const ended = (0, end_iteration_js_1.endIteration)(now, run.message, filesAfter, (0, run_iteration_js_1.accountFor)(run));
    if (!ended)
        return (0, read_js_1.readLoop)(loop);
    for (const text of (0, driver_js_1.takeNotices)(ended))
        emit({ type: 'notice', text });
    emit({ type: 'iteration_end', loop: ended });
    return ended;
}
function pauseIfDenied(loop, denials) {
    const needed = loop.work.unchanged >= 2 ? 2 : 3;
    const recent = denials.slice(-needed);
    const repeated = recent[0]?.find(({ allow }) => recent.every((list) => list.some((other) => other.allow === allow)));
    if (loop.status !== 'running' || recent.length < needed || !repeated)
        return loop;
    const resumeWith = ['ralph resume', loop.id, '--', ...(0, shell_js_1.retyped)(loop.settings.host_args)].join(' ');
    const detail = `The host denied ${repeated.tool} in ${needed} iterations in a row. To allow it: ${resumeWith} ${repeated.allow}`;
    return (0, driver_js_1.interrupt)(loop, 'permission', detail);
}
