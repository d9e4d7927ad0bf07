"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runHeadless = runHeadless;
const list_js_1 = require("../hosts/list.js");
const feed_js_1 = require("../loop/feed.js");
const limits_js_1 = require("../loop/limits.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const state_js_1 = require("../store/state.js");
const advance_js_1 = require("./advance.js");
const driver_js_1 = require("./driver.js");
const launch_js_1 = require("./launch.js");
async function runHeadless(started, signal, emit) {
    const host = await (0, list_js_1.hostNamed)(started.host);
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
            const run = await runIteration(loop, host, driver, emit);
            denials.push(run.denials);
            loop = await conclude(loop, run, signal, emit);
        }
    }
    return signal.aborted ? (0, advance_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
async function runIteration(loop, host, driver, emit) {
    let working = false;
    const watch = (0, driver_js_1.watchLoop)(loop, driver, (now) => (0, driver_js_1.stillDrives)(loop, now) || (working && (0, driver_js_1.stillOwns)(loop, now) && now.status === 'paused'));
    const attendance = {
        signal: watch.signal,
        onSpawn: (job) => (0, driver_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withJob)(now, job)),
        onRun: (run) => (0, driver_js_1.whileOwning)(loop, (now) => ({
            ...(0, transitions_js_1.spend)(now, run),
            cursor: now.context === 'fresh' ? null : (run.memory ?? now.cursor),
        })),
        onWait(text) {
            const detail = (0, state_js_1.readLoop)(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
            (0, driver_js_1.whileDriving)(loop, (now) => ({ ...now, detail }));
            emit({ type: 'wait', text: detail });
        },
    };
    const supervision = { ...attendance, timeout: (0, values_js_1.milliseconds)(loop.iteration_timeout) };
    let compacted = loop.context !== 'compact' || loop.phase !== 'between';
    const attempt = async () => {
        if (!compacted && loop.cursor) {
            const compaction = await host.compact((0, state_js_1.readLoop)(loop), supervision);
            if (compaction.failure)
                return compaction;
            attendance.onRun(compaction);
            compacted = true;
        }
        const read = (0, state_js_1.readLoop)(loop);
        const due = read.context === 'fresh' ? { ...read, cursor: null } : read;
        const prompt = (0, feed_js_1.feed)(due, await (0, advance_js_1.noteFor)(due, due.cursor === null));
        const onDelivered = () => emit({ type: 'iteration_start', loop: (0, advance_js_1.confirmHandOver)(due) ?? due });
        working = true;
        const run = await host.work(due, prompt, {
            ...supervision,
            onDelivered,
            onAction: (text) => emit({ type: 'action', text }),
        });
        working = false;
        return endsIteration(run) ? { ...run, failure: undefined, message: run.failure ? hung(loop) : run.message } : run;
    };
    try {
        return await (0, launch_js_1.persist)(loop, attempt, attendance, () => (0, driver_js_1.stillDrives)(loop, (0, state_js_1.readLoop)(loop)) && !(0, limits_js_1.limitReached)((0, state_js_1.readLoop)(loop)));
    }
    finally {
        watch.stop();
    }
}
const endsIteration = ({ failure, delivered }) => delivered && (!failure || failure.kind === 'timeout');
const hung = (loop) => `The iteration was stopped after ${loop.iteration_timeout}. Avoid commands that never end.`;
async function conclude(loop, run, signal, emit) {
    const now = (0, state_js_1.readLoop)(loop);
    if (!(0, driver_js_1.stillOwns)(loop, now) || (signal.aborted && run.failure))
        return now;
    if (run.failure) {
        const limit = (0, limits_js_1.limitReached)(now);
        if (limit)
            return (0, driver_js_1.whileDriving)(loop, (current) => (0, transitions_js_1.fail)(current, limit));
        const lead = run.delivered ? '' : 'The prompt was not handed over. ';
        return (0, advance_js_1.interrupt)(loop, ['crash', 'timeout'].includes(run.failure.kind) ? 'interrupted' : 'api-error', lead + run.failure.detail);
    }
    const ending = await (0, advance_js_1.endIteration)(now, run.message, (same) => same);
    for (const text of ending?.notices ?? [])
        emit({ type: 'notice', text });
    if (ending)
        emit({ type: 'iteration_end', loop: ending.loop });
    return ending?.loop ?? (0, state_js_1.readLoop)(loop);
}
function pauseIfDenied(loop, denials) {
    const needed = loop.unchanged >= 2 ? 2 : 3;
    const recent = denials.slice(-needed);
    const repeated = recent[0]?.find(({ allow }) => recent.every((list) => list.some((other) => other.allow === allow)));
    if (loop.status !== 'running' || recent.length < needed || !repeated)
        return loop;
    const detail = `The host denied ${repeated.tool} in ${needed} iterations in a row. To allow it: ralph resume ${loop.id} -- ${repeated.allow}`;
    return (0, advance_js_1.interrupt)(loop, 'permission', detail);
}
