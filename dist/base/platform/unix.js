"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.macos = exports.unix = void 0;
const node_path_1 = require("node:path");
const processor_clock_js_1 = require("./processor-clock.js");
exports.unix = {
    hasProcessGroups: true,
    hasFileModes: true,
    shellReplacesItself: true,
    shellReadsLines: true,
    hasPowerShellTool: false,
    codexSandboxNeedsSetup: false,
    searchesWorkingFolder: false,
    limitsAppendHandles: false,
    busyFileCodes: [],
    statusOf,
    listProcesses,
    processesWith,
    kill,
    awakeClock: processor_clock_js_1.processorClock,
    programFiles,
    quote: (argument) => (/^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`),
    notifyCommand: (title, text) => ['notify-send', '--', title, text],
    keepAwakeCommand: () => [],
};
const NOTIFY_SCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];
exports.macos = {
    ...exports.unix,
    notifyCommand: (title, text) => ['osascript', ...NOTIFY_SCRIPT.flatMap((line) => ['-e', line]), title, text],
    keepAwakeCommand: (during = ['cat']) => ['caffeinate', '-i', ...during],
};
function statusOf(pid) {
    const [line = ''] = ps('-p', String(pid), '-o', 'state=', '-o', 'lstart=');
    const [state = '', ...date] = line.split(/\s+/);
    if (date.length === 0)
        return undefined;
    const started = Date.parse(`${date.join(' ')} UTC`);
    return Number.isNaN(started) ? undefined : { isZombie: state.startsWith('Z'), born: String(started / 1000) };
}
function listProcesses() {
    return ps('-A', '-o', 'pid=', '-o', 'ppid=').map((line) => {
        const [pid, parent] = line.split(/\s+/);
        return { pid: Number(pid), parent: Number(parent) };
    });
}
function processesWith(variable) {
    return ps('axeww', '-o', 'pid=', '-o', 'command=')
        .filter((line) => line.includes(` ${variable}=`))
        .map((line) => Number.parseInt(line, 10));
}
function ps(...args) {
    const { spawnSync } = require('node:child_process');
    const env = { LC_ALL: 'C', TZ: 'UTC0' };
    const { stdout } = spawnSync('/bin/ps', args, { env, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 10_000 });
    const lines = (stdout ?? '').split('\n').map((line) => line.trim());
    return lines.filter(Boolean);
}
function kill(pid) {
    const group = -pid;
    for (const target of [group, pid]) {
        try {
            process.kill(target, 'SIGKILL');
        }
        catch {
        }
    }
}
function programFiles(name, cwd) {
    const folders = name.includes('/') ? ['.'] : (process.env.PATH ?? '').split(':');
    return folders.map((folder) => (0, node_path_1.resolve)(cwd, folder, name));
}
