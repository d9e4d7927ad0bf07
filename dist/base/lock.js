"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withLock = withLock;
exports.withLockAsync = withLockAsync;
exports.removeDeadLocks = removeDeadLocks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const clock_js_1 = require("./clock.js");
const errors_js_1 = require("./errors.js");
const files_js_1 = require("./files.js");
const locate_js_1 = require("./locate.js");
const process_js_1 = require("./process.js");
const LONGEST_WAIT_MS = 15_000;
function withLock(lock, work) {
    const holder = acquire(lock);
    try {
        return work();
    }
    finally {
        release(lock, holder);
    }
}
async function withLockAsync(lock, work) {
    const holder = acquire(lock);
    try {
        return await work();
    }
    finally {
        release(lock, holder);
    }
}
function removeDeadLocks(folder) {
    for (const name of (0, locate_js_1.namesIn)(folder)) {
        const preparer = /^lock-(\d+-\d*)$/.exec(name)?.[1];
        if (name === 'lock')
            evictDead((0, node_path_1.join)(folder, name));
        else if (preparer && isDead(preparer))
            release((0, node_path_1.join)(folder, name), preparer);
    }
}
function acquire(lock) {
    const { pid, born = '' } = (0, process_js_1.identify)(process.pid);
    const holder = `${pid}-${born}`;
    const prepared = `${lock}-${holder}`;
    (0, node_fs_1.mkdirSync)(prepared, { recursive: true });
    (0, node_fs_1.writeFileSync)((0, node_path_1.join)(prepared, holder), '');
    for (const deadline = Date.now() + LONGEST_WAIT_MS; !take(prepared, lock);) {
        if (Date.now() > deadline) {
            release(prepared, holder);
            throw new errors_js_1.Refusal(`Another Ralph process holds ${lock}. Try again, or delete that folder if none is running.`);
        }
        evictDead(lock);
        (0, clock_js_1.sleepSync)(1 + Math.random() * 5);
    }
    return holder;
}
function take(prepared, lock) {
    return tolerating(['ENOTEMPTY', 'EEXIST', 'EPERM'], () => (0, node_fs_1.renameSync)(prepared, lock));
}
function evictDead(lock) {
    tolerating(['ENOENT'], () => {
        const [holder = 'nobody'] = (0, node_fs_1.readdirSync)(lock);
        if (isDead(holder))
            release(lock, holder);
    });
}
function isDead(holder) {
    const [pid, born] = holder.split('-');
    return !(0, process_js_1.isAlive)({ pid: Number(pid), born });
}
function release(lock, holder) {
    (0, files_js_1.removeFile)((0, node_path_1.join)(lock, holder));
    tolerating(['ENOTEMPTY', 'EEXIST', 'ENOENT'], () => (0, node_fs_1.rmdirSync)(lock));
}
function tolerating(codes, attempt) {
    try {
        attempt();
        return true;
    }
    catch (error) {
        if (codes.includes((0, errors_js_1.codeOf)(error) ?? ''))
            return false;
        throw error;
    }
}
