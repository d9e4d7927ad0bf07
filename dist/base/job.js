"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jobOptions = void 0;
exports.startJob = startJob;
exports.supervise = supervise;
exports.touchAfterKill = touchAfterKill;
exports.endJob = endJob;
const node_child_process_1 = require("node:child_process");
const node_path_1 = require("node:path");
const platform_js_1 = require("./platform.js");
const process_js_1 = require("./process.js");
const traces = new WeakMap();
const SCRIPT = 'last=[]; while IFS= read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';
const END_JOBS = (0, node_path_1.join)(__dirname, '../bin/end-jobs.js');
const running = new Set();
const marks = [];
let pipe;
const jobOptions = (cwd, env = {}) => ({
    cwd,
    env: { ...process.env, ...env, RALPH_JOB: '1' },
    detached: platform_js_1.platform.hasProcessGroups,
    windowsHide: true,
});
exports.jobOptions = jobOptions;
function startJob(cwd, env, spawn) {
    const trace = newTrace();
    watchJob(trace);
    try {
        const child = spawn((0, exports.jobOptions)(cwd, { ...env, [trace.variable]: '1' }));
        traces.set(child, trace);
        return child;
    }
    catch (error) {
        unwatchJob(trace);
        throw error;
    }
}
async function supervise(child, supervision, grace) {
    const { timeout, signal, onSpawn } = supervision;
    const trace = traces.get(child) ?? newTrace();
    const exited = new Promise((resolve, reject) => {
        child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
    });
    if (child.pid === undefined) {
        unwatchJob(trace);
        return { code: await exited, timedOut: false };
    }
    trace.leader = { pid: child.pid };
    watchJob(trace);
    trace.leader = (0, process_js_1.identify)(child.pid);
    watchJob(trace);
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
            endLeftovers(trace);
        else
            endJob(trace);
        unwatchJob(trace);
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
function touchAfterKill(file) {
    marks.push(file);
    if (running.size > 0)
        sendList();
}
function watchJob(trace) {
    running.add(trace);
    sendList();
}
function unwatchJob(trace) {
    running.delete(trace);
    sendList();
}
function sendList() {
    if (!platform_js_1.platform.hasProcessGroups)
        return;
    if (!pipe?.writable)
        pipe = startWatchdog();
    pipe?.write(`${JSON.stringify(running.size > 0 ? [marks, ...running] : [])}\n`);
}
function startWatchdog() {
    const watchdog = (0, node_child_process_1.spawn)('/bin/sh', ['-c', SCRIPT, 'ralph-watchdog', process.execPath, END_JOBS], {
        cwd: '/',
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    watchdog.on('error', () => { }).unref();
    const stdin = watchdog.stdin;
    return stdin?.on('error', () => { }).unref();
}
const MOST_SEARCHES = 20;
function newTrace() {
    const unique = `${process.pid}_${Math.random().toString(36).slice(2)}`;
    return { variable: `RALPH_JOB_${unique.toUpperCase()}` };
}
function endLeftovers({ variable, leader }) {
    if (leader)
        (0, process_js_1.killGroup)(leader.pid);
    const killed = new Set();
    for (let search = 0; search < MOST_SEARCHES; search++) {
        const found = platform_js_1.platform.processesWith(variable, leader?.born).filter((pid) => !killed.has(pid));
        if (found.length === 0)
            return;
        (0, process_js_1.killTrees)(found);
        for (const pid of found)
            killed.add(pid);
    }
}
function endJob(trace) {
    if (trace.leader && (0, process_js_1.isAlive)(trace.leader))
        (0, process_js_1.killTree)(trace.leader.pid);
    endLeftovers(trace);
}
