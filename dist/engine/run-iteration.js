"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.accountFor = void 0;
exports.runIteration = runIteration;
const feed_js_1 = require("../loop/feed.js");
const limits_js_1 = require("../loop/limits.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const state_js_1 = require("../store/state.js");
const advance_js_1 = require("./advance.js");
const driver_js_1 = require("./driver.js");
const end_iteration_js_1 = require("./end-iteration.js");
const retry_host_js_1 = require("./retry-host.js");
const SHUTDOWN_MS = 100;
async function runIteration(loop, host, driver, emit) {
    let working = false;
    const watch = (0, driver_js_1.watchLoop)(loop, driver, (now) => (0, driver_js_1.stillDrives)(loop, now) || (working && (0, driver_js_1.stillOwns)(loop, now) && now.status === 'paused'));
    const observer = {
        signal: watch.signal,
        onSpawn: (job) => (0, driver_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withJob)(now, job)),
        onRun: (run) => endsIteration(run) || (0, driver_js_1.whileOwning)(loop, (0, exports.accountFor)(run)),
        onWait(text) {
            const detail = (0, state_js_1.readLoop)(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
            (0, driver_js_1.whileDriving)(loop, (now) => ({ ...now, detail }));
            emit({ type: 'wait', text: detail });
        },
    };
    const supervision = { ...observer, timeout: (0, values_js_1.milliseconds)(loop.iteration_timeout) };
    let compacted = loop.context !== 'compact' || loop.phase !== 'between';
    const attempt = async () => {
        if (!compacted && loop.cursor) {
            const compaction = await host.compact((0, state_js_1.readLoop)(loop), supervision);
            if (compaction.failure)
                return { ...compaction, delivered: false };
            (0, driver_js_1.whileOwning)(loop, (0, exports.accountFor)(compaction));
            compacted = true;
        }
        const read = (0, state_js_1.readLoop)(loop);
        const due = read.context === 'fresh' ? { ...read, cursor: null } : read;
        const prompt = (0, feed_js_1.feed)(due, await (0, advance_js_1.noteFor)(due, due.cursor === null));
        const onDelivered = () => emit({ type: 'iteration_start', loop: (0, advance_js_1.confirmHandOver)(due) ?? due });
        const early = earlyLook(loop);
        working = true;
        const run = await host.work(due, prompt, {
            ...supervision,
            onDelivered,
            onFinished: early.begin,
            onAction: (text) => emit({ type: 'action', text }),
        });
        working = false;
        const filesAfter = await early.result();
        if (!endsIteration(run))
            return run;
        return { ...run, filesAfter, failure: undefined, message: run.failure ? hung(loop) : run.message };
    };
    try {
        return await (0, retry_host_js_1.persist)(loop, attempt, observer, () => (0, driver_js_1.stillDrives)(loop, (0, state_js_1.readLoop)(loop)) && !(0, limits_js_1.limitReached)((0, state_js_1.readLoop)(loop)));
    }
    finally {
        watch.stop();
    }
}
const accountFor = (run) => (loop) => ({
    ...(0, transitions_js_1.spend)(loop, run),
    cursor: loop.context === 'fresh' ? null : (run.memory ?? loop.cursor),
});
exports.accountFor = accountFor;
function earlyLook(loop) {
    let look;
    return {
        begin() {
            look ??= { filesAfter: (0, end_iteration_js_1.lookAtFiles)((0, state_js_1.readLoop)(loop)), at: performance.now() };
        },
        async result() {
            const prompt = look && performance.now() - look.at < SHUTDOWN_MS;
            const filesAfter = await look?.filesAfter;
            return prompt ? filesAfter : undefined;
        },
    };
}
const endsIteration = ({ failure, delivered }) => delivered && (!failure || failure.kind === 'timeout');
const hung = (loop) => `The iteration was stopped after ${loop.iteration_timeout}. Avoid commands that never end.`;
