"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.askReviewer = askReviewer;
const list_js_1 = require("../hosts/list.js");
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const retry_host_js_1 = require("./retry-host.js");
const TIMEOUT_MS = 30 * 60_000;
async function askReviewer(loop, question, provider, events) {
    const budget = () => (0, agents_js_1.budgetOf)((0, read_js_1.readLoop)(loop));
    const isWanted = () => budget() !== 0;
    if (!isWanted())
        return undefined;
    const agent = (0, agents_js_1.reviewerOf)(loop, provider);
    const reviewer = await (await (0, list_js_1.hostNamed)(agent.host)).open(agent, loop.folder);
    const listener = { signal: events.signal, onSpawn: events.onSpawn, timeout: TIMEOUT_MS };
    try {
        const attempt = () => reviewer.prompt({ ...question, budget: budget() }, listener);
        const run = await (0, retry_host_js_1.retryHost)(loop, attempt, { ...events, isWanted });
        return run.answer === undefined && !isWanted() ? undefined : run;
    }
    finally {
        await reviewer.close();
    }
}
