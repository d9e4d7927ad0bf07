"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.linux = void 0;
const node_fs_1 = require("node:fs");
const processor_clock_js_1 = require("./processor-clock.js");
const unix_js_1 = require("./unix.js");
const INHIBIT = ['systemd-inhibit', '--what=idle:sleep', '--who=Ralph', '--why=A loop is running'];
exports.linux = {
    ...unix_js_1.unix,
    statusOf,
    listProcesses,
    processesWith,
    awakeClock: processor_clock_js_1.monotonicClock,
    keepAwakeCommand: (during = ['cat']) => [...INHIBIT, ...during],
};
function statusOf(pid) {
    const stat = readProc(pid, 'stat');
    if (!stat)
        return undefined;
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { pid, parent: Number(fields[1]), isZombie: fields[0] === 'Z', born: fields[19] ?? '' };
}
function listProcesses() {
    return allPids().flatMap((pid) => statusOf(pid) ?? []);
}
function processesWith(variable, born = '0') {
    const younger = allPids().filter((pid) => Number(statusOf(pid)?.born) >= Number(born));
    return younger.filter((pid) => `\0${readProc(pid, 'environ')}`.includes(`\0${variable}=`));
}
function allPids() {
    try {
        return (0, node_fs_1.readdirSync)('/proc').map(Number).filter(Boolean);
    }
    catch {
        return [];
    }
}
function readProc(pid, file) {
    try {
        return (0, node_fs_1.readFileSync)(`/proc/${pid}/${file}`, 'utf8');
    }
    catch {
        return '';
    }
}
