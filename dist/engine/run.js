"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runHeadless = runHeadless;
const list_js_1 = require("../hosts/list.js");
const open_agents_js_1 = require("../hosts/open-agents.js");
const advance_js_1 = require("./advance.js");
const agents_js_1 = require("./agents.js");
const conclude_iteration_js_1 = require("./conclude-iteration.js");
const denials_js_1 = require("./denials.js");
const driver_js_1 = require("./driver.js");
const run_iteration_js_1 = require("./run-iteration.js");
async function runHeadless(started, signal, emit) {
    const driver = {
        signal,
        onEvidence: (evidence) => emit({ type: 'gate', evidence }),
        onWait: (text) => emit({ type: 'wait', text }),
    };
    const agents = new open_agents_js_1.OpenAgents();
    const denials = new denials_js_1.Denials();
    const showNotices = (loop) => {
        for (const text of (0, driver_js_1.takeNotices)(loop))
            emit({ type: 'notice', text });
    };
    async function work(due) {
        const loop = await (0, advance_js_1.readyIteration)(due);
        showNotices(loop);
        const agent = (0, agents_js_1.workerOf)(loop);
        const worker = await agents.get(agent, loop.folder);
        const remarks = denials.remarks((await (0, list_js_1.hostNamed)(agent.host)).describePermissions(agent));
        const run = await (0, run_iteration_js_1.runIteration)(loop, { worker, remarks, driver, emit });
        denials.add(run.denials);
        return (0, conclude_iteration_js_1.concludeIteration)(loop, run, signal, emit);
    }
    let loop = started;
    try {
        while ((0, driver_js_1.stillDrives)(started, loop) && !signal.aborted) {
            loop = loop.phase === 'judging' ? denials.pauseIfStuck(await (0, advance_js_1.judge)(loop, driver)) : await work(loop);
        }
        showNotices(loop);
    }
    finally {
        await agents.close();
    }
    return signal.aborted ? (0, driver_js_1.interrupt)(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}
