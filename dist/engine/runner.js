"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Runner = void 0;
const open_agents_js_1 = require("../hosts/open-agents.js");
const denials_js_1 = require("./denials.js");
const iteration_js_1 = require("./iteration.js");
const next_iteration_js_1 = require("./next-iteration.js");
const prompt_iteration_js_1 = require("./prompt-iteration.js");
const record_run_js_1 = require("./record-run.js");
const run_events_js_1 = require("./run-events.js");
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
        const loop = await (0, next_iteration_js_1.readyIteration)(due);
        (0, run_events_js_1.showNotices)(loop, emit);
        const run = await (0, prompt_iteration_js_1.runIteration)(loop, { agents, denials, driver, emit });
        denials.add(run.agent, run.denials);
        return (0, record_run_js_1.recordRun)(loop, run, driver.signal, emit);
    }
    async judge(loop) {
        return this.denials.pauseIfStuck(await (0, iteration_js_1.judgeIteration)(loop, this.driver));
    }
    close() {
        return this.agents.close();
    }
}
exports.Runner = Runner;
