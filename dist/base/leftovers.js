"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newTrace = newTrace;
exports.endLeftovers = endLeftovers;
exports.endJob = endJob;
const platform_js_1 = require("./platform.js");
const process_js_1 = require("./process.js");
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
