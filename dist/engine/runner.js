"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Runner = void 0;
exports.showNotices = showNotices;
const open_agents_js_1 = require("../hosts/open-agents.js");
const advance_js_1 = require("./advance.js");
const conclude_iteration_js_1 = require("./conclude-iteration.js");
const denials_js_1 = require("./denials.js");
const driver_js_1 = require("./driver.js");
const run_iteration_js_1 = require("./run-iteration.js");
class Runner {
    emit;
    agents = new open_agents_js_1.OpenAgents();
    denials = new denials_js_1.Denials();
    driver;
    constructor(signal, emit) {
        this.emit = emit;
        this.driver = {
            signal,
            onEvidence: (evidence) => emit({ type: 'gate', evidence }),
            onWait: (text) => emit({ type: 'wait', text }),
        };
    }
    async work(due) {
        const { agents, denials, driver, emit } = this;
        const loop = await (0, advance_js_1.readyIteration)(due);
        showNotices(loop, emit);
        const run = await (0, run_iteration_js_1.runIteration)(loop, { agents, denials, driver, emit });
        denials.add(run.agent, run.denials);
        return (0, conclude_iteration_js_1.concludeIteration)(loop, run, driver.signal, emit);
    }
    async judge(loop) {
        return this.denials.pauseIfStuck(await (0, advance_js_1.judge)(loop, this.driver));
    }
    close() {
        return this.agents.close();
    }
}
exports.Runner = Runner;
function showNotices(loop, emit) {
    for (const text of (0, driver_js_1.takeNotices)(loop))
        emit({ type: 'notice', text });
}
