"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.accountFor = void 0;
exports.runIteration = runIteration;
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const read_js_1 = require("../store/read.js");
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
            const detail = (0, read_js_1.readLoop)(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
            (0, driver_js_1.whileDriving)(loop, (now) => ({ ...now, detail }));
            emit({ type: 'wait', text: detail });
        },
    };
    const supervision = { ...observer, timeout: (0, values_js_1.milliseconds)(loop.settings.iteration_timeout) };
    let compacted = loop.settings.context !== 'compact' || loop.phase !== 'between';
    const attempt = async () => {
        if (!compacted && loop.owner.cursor) {
            const compaction = await host.compact((0, read_js_1.readLoop)(loop), supervision);
            if (compaction.failure)
                return { ...compaction, delivered: false };
            (0, driver_js_1.whileOwning)(loop, (0, exports.accountFor)(compaction));
            compacted = true;
        }
        const read = (0, read_js_1.readLoop)(loop);
        const due = read.settings.context === 'fresh' ? (0, loop_js_1.update)(read, { owner: { cursor: null } }) : read;
        const prompt = (0, note_js_1.feed)(due, await (0, advance_js_1.noteFor)(due, due.owner.cursor === null));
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
        return await (0, retry_host_js_1.persist)(loop, attempt, observer, () => (0, driver_js_1.stillDrives)(loop, (0, read_js_1.readLoop)(loop)) && !(0, limits_js_1.limitReached)((0, read_js_1.readLoop)(loop)));
    }
    finally {
        watch.stop();
    }
}
const accountFor = (run) => (loop) => (0, loop_js_1.update)((0, transitions_js_1.spend)(loop, run), {
    owner: { cursor: loop.settings.context === 'fresh' ? null : (run.memory ?? loop.owner.cursor) },
});
exports.accountFor = accountFor;
function earlyLook(loop) {
    let look;
    return {
        begin() {
            look ??= { filesAfter: (0, end_iteration_js_1.lookAtFiles)((0, read_js_1.readLoop)(loop)), at: performance.now() };
        },
        async result() {
            const prompt = look && performance.now() - look.at < SHUTDOWN_MS;
            const filesAfter = await look?.filesAfter;
            return prompt ? filesAfter : undefined;
        },
    };
}
const endsIteration = ({ failure, delivered }) => delivered && (!failure || failure.kind === 'timeout');
const hung = (loop) => `The iteration was stopped after ${loop.settings.iteration_timeout}. Avoid commands that never end.`;
