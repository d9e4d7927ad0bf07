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
async function supervise(child, { timeout, signal, onSpawn }, grace) {
    const exited = new Promise((resolve, reject) => {
        child.on('error', reject).on('exit', (code, name) => resolve(code ?? name ?? 1));
    });
    const { pid } = child;
    if (pid === undefined)
        return { code: await exited, timedOut: false };
    let [timedOut, family] = [false, []];
    const stop = () => {
        grace?.onStop();
        if (!grace || process.platform === 'win32')
            return (0, process_js_1.killTree)(pid);
        family = (0, process_js_1.familyOf)(pid).map(process_js_1.identify);
        child.kill('SIGINT');
        timers.push(setTimeout(() => (0, process_js_1.killTree)(pid), grace.ms));
    };
    const timers = [
        setTimeout(() => {
            timedOut = true;
            stop();
        }, timeout),
    ];
    signal.addEventListener('abort', stop);
    try {
        if (signal.aborted)
            stop();
        onSpawn?.((0, process_js_1.identify)(pid));
        return { code: await exited, timedOut };
    }
    finally {
        timers.forEach(clearTimeout);
        signal.removeEventListener('abort', stop);
        (0, process_js_1.killGroup)(pid);
        for (const member of family.filter(process_js_1.isAlive))
            (0, process_js_1.killTree)(member.pid);
    }
}
