"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchJob = watchJob;
exports.unwatchJob = unwatchJob;
const node_child_process_1 = require("node:child_process");
const node_path_1 = require("node:path");
const platform_js_1 = require("./platform.js");
const SCRIPT = 'last=[]; while IFS= read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';
const END_JOBS = (0, node_path_1.join)(__dirname, '../bin/end-jobs.js');
const running = new Set();
let pipe;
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
    pipe?.write(`${JSON.stringify([...running])}\n`);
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
