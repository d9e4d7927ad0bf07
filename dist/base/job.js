"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jobOptions = void 0;
exports.startJob = startJob;
exports.supervise = supervise;
const leftovers_js_1 = require("./leftovers.js");
const platform_js_1 = require("./platform.js");
const process_js_1 = require("./process.js");
const watchdog_js_1 = require("./watchdog.js");
const traces = new WeakMap();
const jobOptions = (cwd, env = {}) => ({
    cwd,
    env: { ...process.env, ...env, RALPH_JOB: '1' },
    detached: platform_js_1.platform.hasProcessGroups,
    windowsHide: true,
});
exports.jobOptions = jobOptions;
function startJob(cwd, env, spawn) {
    const trace = (0, leftovers_js_1.newTrace)();
    (0, watchdog_js_1.watchJob)(trace);
    try {
        const child = spawn((0, exports.jobOptions)(cwd, { ...env, [trace.variable]: '1' }));
        traces.set(child, trace);
        return child;
    }
    catch (error) {
        (0, watchdog_js_1.unwatchJob)(trace);
        throw error;
    }
}
async function supervise(child, supervision, grace) {
    const { timeout, signal, onSpawn } = supervision;
    const trace = traces.get(child) ?? (0, leftovers_js_1.newTrace)();
    const exited = new Promise((resolve, reject) => {
        child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
    });
    if (child.pid === undefined) {
        (0, watchdog_js_1.unwatchJob)(trace);
        return { code: await exited, timedOut: false };
    }
    trace.leader = { pid: child.pid };
    (0, watchdog_js_1.watchJob)(trace);
    trace.leader = (0, process_js_1.identify)(child.pid);
    (0, watchdog_js_1.watchJob)(trace);
    const { stop, finish } = stopperOf(child, child.pid, grace);
    let timedOut = false;
    const timer = setTimeout(() => {
        timedOut = true;
        stop();
    }, timeout);
    signal.addEventListener('abort', stop);
    try {
        if (signal.aborted)
            stop();
        onSpawn?.(trace.leader);
        return { code: await exited, timedOut };
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', stop);
        finish();
        const hasExited = child.exitCode !== null || child.signalCode !== null;
        if (hasExited)
            (0, leftovers_js_1.endLeftovers)(trace);
        else
            (0, leftovers_js_1.endJob)(trace);
        (0, watchdog_js_1.unwatchJob)(trace);
    }
}
function stopperOf(child, pid, grace) {
    let descendants = [];
    let deadline;
    return {
        stop() {
            grace?.onStop();
            if (!grace || !platform_js_1.platform.hasProcessGroups) {
                (0, process_js_1.killTree)(pid);
                return;
            }
            descendants = (0, process_js_1.familyOf)(pid).map(process_js_1.identify);
            child.kill('SIGINT');
            deadline ??= setTimeout(() => (0, process_js_1.killTree)(pid), grace.ms);
        },
        finish() {
            clearTimeout(deadline);
            (0, process_js_1.killTrees)(descendants.filter(process_js_1.isAlive).map((descendant) => descendant.pid));
        },
    };
}
