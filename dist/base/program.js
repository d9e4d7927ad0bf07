"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findProgram = void 0;
exports.runProgram = runProgram;
exports.fileToSpawn = fileToSpawn;
exports.programsIn = programsIn;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const locate_js_1 = require("./locate.js");
const platform_js_1 = require("./platform.js");
const process_js_1 = require("./process.js");
const GRACE_MS = 2000;
function runProgram(name, args, how) {
    const { cwd, env, input, timeout, most = Infinity, signal, onSpawn } = how;
    return new Promise((done, failed) => {
        signal?.throwIfAborted();
        const child = (0, node_child_process_1.spawn)(fileToSpawn(name, cwd), args, {
            cwd,
            env: env && { ...process.env, ...env },
            stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            windowsHide: true,
        });
        limitWait(child, timeout);
        if (signal)
            endOnAbort(child, signal);
        if (child.pid)
            onSpawn?.((0, process_js_1.identify)(child.pid));
        const chunks = [];
        let size = 0;
        let stderr = '';
        child.stdout?.on('data', (chunk) => {
            if (size < most)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr?.on('data', (chunk) => {
            stderr = (stderr + chunk).slice(-20_000);
        });
        child.on('error', failed).on('close', (code) => {
            done({ code, stdout: Buffer.concat(chunks, Math.min(size, most)), stderr: stderr.trim() });
        });
        child.stdin?.on('error', () => { }).end(input);
    });
}
const findProgram = (name, cwd) => platform_js_1.platform.programFiles(name, cwd).find(isExecutable);
exports.findProgram = findProgram;
function fileToSpawn(name, cwd) {
    if (!platform_js_1.platform.searchesWorkingFolder)
        return name;
    const runsWithoutShell = (file) => /\.(exe|com)$/i.test(file);
    const file = platform_js_1.platform.programFiles(name, cwd).filter(runsWithoutShell).find(isExecutable);
    if (file)
        return file;
    throw Object.assign(new Error(`spawn ${name} ENOENT`), { code: 'ENOENT', syscall: `spawn ${name}`, path: name });
}
function limitWait(child, timeout) {
    const timers = [];
    const after = (ms, action) => timers.push(setTimeout(action, ms).unref());
    if (timeout) {
        after(timeout, () => child.kill());
        after(timeout + GRACE_MS, () => child.kill('SIGKILL'));
    }
    const closeStderr = () => child.stderr?.destroy();
    const closeStdout = () => child.stdout?.destroy();
    child.on('exit', (code) => {
        after(GRACE_MS, closeStderr);
        if (code !== 0)
            after(GRACE_MS, closeStdout);
    });
    child.on('close', () => timers.forEach(clearTimeout));
}
function endOnAbort(child, signal) {
    function end() {
        const family = (0, process_js_1.familyOf)(child.pid ?? 0).map(process_js_1.identify);
        const kill = () => (0, process_js_1.killTrees)(family.filter(process_js_1.isAlive).map(({ pid }) => pid));
        if (platform_js_1.platform.hasProcessGroups)
            family.forEach(process_js_1.interruptProcess);
        else
            kill();
        const timer = setTimeout(kill, GRACE_MS);
        child.on('close', () => {
            clearTimeout(timer);
            kill();
        });
    }
    if (child.pid === undefined)
        return;
    signal.addEventListener('abort', end);
    child.on('exit', () => signal.removeEventListener('abort', end));
}
function isExecutable(file) {
    try {
        (0, node_fs_1.accessSync)(file, node_fs_1.constants.X_OK);
        return (0, node_fs_1.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}
function programsIn(folder) {
    try {
        return (0, locate_js_1.namesIn)(folder);
    }
    catch {
        return [];
    }
}
