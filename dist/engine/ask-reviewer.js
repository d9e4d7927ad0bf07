"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.askReviewer = askReviewer;
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const retry_host_js_1 = require("./retry-host.js");
const TIMEOUT_MS = 30 * 60_000;
async function askReviewer(loop, request, provider, events) {
    const budget = () => (0, agents_js_1.budgetOf)((0, read_js_1.readLoop)(loop));
    const isWanted = () => budget() !== 0;
    if (!isWanted())
        return undefined;
    const opened = new agents_js_1.OpenAgents();
    const listener = { signal: events.signal, onSpawn: events.onSpawn, timeout: TIMEOUT_MS };
    async function attempt(agent) {
        const reviewer = await opened.get(agent, loop.folder);
        const run = await reviewer.prompt({ ...request, budget: budget() }, listener);
        events.onRun(run);
        return { ...run, agent };
    }
    try {
        const run = await (0, retry_host_js_1.retryHost)(loop, { agents: (0, agents_js_1.reviewersOf)(loop, provider), attempt }, { ...events, isWanted });
        return run.answer === undefined && !isWanted() ? undefined : run;
    }
    finally {
        await opened.close();
    }
}
