"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.identify = identify;
exports.isAlive = isAlive;
exports.killTree = killTree;
exports.killTrees = killTrees;
exports.interruptProcess = interruptProcess;
exports.familyOf = familyOf;
exports.killGroup = killGroup;
exports.catchingShutdown = catchingShutdown;
const errors_js_1 = require("./errors.js");
const platform_js_1 = require("./platform.js");
let self;
function identify(pid) {
    if (pid !== process.pid)
        return lookUp(pid);
    self ??= lookUp(pid);
    return self;
}
function isAlive({ pid, born }) {
    if (pid === process.pid)
        return !born || born === identify(pid).born;
    if (!(pid > 0 && exists(pid)))
        return false;
    const status = platform_js_1.platform.statusOf(pid);
    if (!status)
        return exists(pid);
    return !status.isZombie && (!born || status.born === born);
}
function killTree(pid) {
    killTrees([pid]);
}
function killTrees(pids) {
    const roots = pids.filter((pid) => pid > 1);
    if (roots.length === 0)
        return;
    for (const member of familyOf(...roots))
        platform_js_1.platform.kill(member);
}
function interruptProcess({ pid }) {
    try {
        process.kill(pid, 'SIGINT');
    }
    catch {
    }
}
function familyOf(...pids) {
    const family = new Set(pids);
    const everyone = platform_js_1.platform.listProcesses();
    for (const member of family) {
        for (const { pid, parent } of everyone)
            if (parent === member)
                family.add(pid);
    }
    return [...family];
}
function killGroup(pid) {
    if (platform_js_1.platform.hasProcessGroups && pid > 1 && exists(-pid))
        platform_js_1.platform.kill(pid);
}
const SHUTDOWN_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
async function catchingShutdown(work) {
    const controller = new AbortController();
    const abort = (name) => controller.abort(name);
    for (const name of SHUTDOWN_SIGNALS)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SHUTDOWN_SIGNALS)
            process.off(name, abort);
    }
}
function lookUp(pid) {
    const born = platform_js_1.platform.statusOf(pid)?.born;
    return born ? { pid, born } : { pid };
}
function exists(id) {
    try {
        return process.kill(id, 0);
    }
    catch (error) {
        return (0, errors_js_1.codeOf)(error) === 'EPERM';
    }
}
