"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runIteration = runIteration;
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const values_js_1 = require("../loop/values.js");
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const driver_js_1 = require("./driver.js");
const prompt_worker_js_1 = require("./prompt-worker.js");
const retry_host_js_1 = require("./retry-host.js");
const FRESH_TRY = 'The last try at this iteration broke off, and its changes are still in the files. Keep replies and tool output short.';
async function runIteration(loop, { worker, remarks, driver, emit }) {
    let isWorking = false;
    let needsCompacting = loop.settings.context === 'compact' && loop.phase === 'between';
    const mayFinish = (now) => isWorking && (0, driver_js_1.stillOwns)(loop, now) && now.status === 'paused';
    const { signal, stop } = (0, driver_js_1.watchLoop)(loop, driver, (now) => (0, driver_js_1.stillDrives)(loop, now) || mayFinish(now));
    const listener = {
        signal,
        timeout: (0, values_js_1.milliseconds)(loop.settings.iteration_timeout),
        onSpawn: (job) => (0, driver_js_1.whileOwning)(loop, (now) => (0, loop_js_1.update)(now, { owner: { job } })),
    };
    async function attempt(previous) {
        const failedCompaction = needsCompacting ? await compact((0, read_js_1.readLoop)(loop), worker, listener) : undefined;
        if (failedCompaction)
            return failedCompaction;
        needsCompacting = false;
        const allRemarks = previous?.kind === 'bad-conversation' ? [...remarks, FRESH_TRY] : remarks;
        isWorking = true;
        const run = await (0, prompt_worker_js_1.promptWorker)((0, read_js_1.readLoop)(loop), worker, { remarks: allRemarks, listener, emit });
        isWorking = false;
        return run;
    }
    try {
        return await (0, retry_host_js_1.retryHost)(loop, attempt, {
            signal,
            onRun: (run) => run.failure && (0, driver_js_1.whileOwning)(loop, (now) => (0, prompt_worker_js_1.accountFor)(now, run)),
            onWait: (text) => reportWait(loop, text, emit),
            isWanted: () => wantsWork(loop),
        });
    }
    finally {
        stop();
    }
}
async function compact(loop, worker, listener) {
    if (!loop.owner.cursor || !worker.compact)
        return undefined;
    const run = await worker.compact({ memory: loop.owner.cursor, budget: (0, agents_js_1.budgetOf)(loop) }, listener);
    if (run.failure)
        return { ...run, delivered: false };
    (0, driver_js_1.whileOwning)(loop, (now) => (0, prompt_worker_js_1.accountFor)(now, run));
    return undefined;
}
function reportWait(loop, text, emit) {
    const detail = (0, read_js_1.readLoop)(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
    (0, driver_js_1.whileDriving)(loop, (now) => ({ ...now, detail }));
    emit({ type: 'wait', text: detail });
}
function wantsWork(loop) {
    const now = (0, read_js_1.readLoop)(loop);
    return (0, driver_js_1.stillDrives)(loop, now) && !(0, limits_js_1.limitReached)(now);
}
