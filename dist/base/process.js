"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.killGroup = void 0;
exports.identify = identify;
exports.isAlive = isAlive;
exports.killTree = killTree;
exports.familyOf = familyOf;
exports.catchingShutdown = catchingShutdown;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const errors_js_1 = require("./errors.js");
function identify(pid) {
    const born = procStat(pid)?.born;
    return born ? { pid, born } : { pid };
}
function isAlive({ pid, born }) {
    const stat = procStat(pid);
    if (stat)
        return stat.state !== 'Z' && (!born || stat.born === born);
    try {
        return pid > 0 && process.kill(pid, 0);
    }
    catch (error) {
        return (0, errors_js_1.codeOf)(error) === 'EPERM';
    }
}
function killTree(pid) {
    if (!(pid > 1))
        return;
    if (process.platform === 'win32') {
        (0, node_child_process_1.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
        return;
    }
    for (const member of familyOf(pid))
        for (const target of [-member, member])
            kill(target);
}
function familyOf(pid) {
    const family = new Set([pid]);
    const table = process.platform === 'win32' ? [] : parents();
    for (const member of family)
        for (const [child, parent] of table)
            if (parent === member)
                family.add(child);
    return [...family];
}
const killGroup = (pid) => (process.platform === 'win32' ? undefined : kill(-pid));
exports.killGroup = killGroup;
async function catchingShutdown(work) {
    const controller = new AbortController();
    const [names, abort] = [['SIGINT', 'SIGTERM', 'SIGHUP'], (name) => controller.abort(name)];
    for (const name of names)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of names)
            process.off(name, abort);
    }
}
function kill(target) {
    try {
        process.kill(target, 'SIGKILL');
    }
    catch {
    }
}
function parents() {
    if (process.platform === 'linux') {
        const pids = (0, node_fs_1.readdirSync)('/proc').map(Number).filter(Boolean);
        return pids.map((pid) => [pid, procStat(pid)?.parent ?? 0]);
    }
    const listing = (0, node_child_process_1.spawnSync)('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
    return [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}
function procStat(pid) {
    try {
        const stat = (0, node_fs_1.readFileSync)(`/proc/${pid}/stat`, 'latin1');
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return { state: fields[0], parent: Number(fields[1]), born: fields[19] };
    }
    catch {
        return undefined;
    }
}
