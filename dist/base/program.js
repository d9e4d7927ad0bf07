"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runProgram = runProgram;
exports.findProgram = findProgram;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
function runProgram(file, args, { cwd, env, input, timeout, most = Infinity }) {
    return new Promise((done, failed) => {
        const child = (0, node_child_process_1.spawn)(file, args, {
            cwd,
            env: env && { ...process.env, ...env },
            stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            timeout,
            windowsHide: true,
        });
        const chunks = [];
        let [size, stderr] = [0, ''];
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
function findProgram(name, cwd) {
    const folders = /[\\/]/.test(name) ? ['.'] : (process.env.PATH ?? '').split(node_path_1.delimiter);
    const endings = process.platform === 'win32' ? ['', ...(process.env.PATHEXT ?? '.EXE;.CMD').split(';')] : [''];
    return folders.flatMap((folder) => endings.map((ending) => (0, node_path_1.resolve)(cwd, folder, name + ending))).find(isExecutable);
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
