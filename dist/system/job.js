"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jobOptions = void 0;
exports.supervise = supervise;
const process_js_1 = require("./process.js");
const jobOptions = (cwd, env = {}) => ({
    cwd,
    env: { ...process.env, ...env, RALPH_JOB: '1' },
    detached: process.platform !== 'win32',
    windowsHide: true,
});
exports.jobOptions = jobOptions;
async function supervise(child, { timeout, signal, onSpawn }) {
    const exited = new Promise((resolve, reject) => {
        child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
    });
    const { pid } = child;
    if (pid === undefined)
        return { code: await exited, timedOut: false };
    let timedOut = false;
    const kill = () => (0, process_js_1.killTree)(pid);
    const timer = setTimeout(() => {
        timedOut = true;
        kill();
    }, timeout);
    signal.addEventListener('abort', kill);
    try {
        if (signal.aborted)
            kill();
        onSpawn?.((0, process_js_1.identify)(pid));
        return { code: await exited, timedOut };
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', kill);
        (0, process_js_1.killGroup)(pid);
    }
}
