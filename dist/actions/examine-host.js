"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examineHost = examineHost;
const errors_js_1 = require("../base/errors.js");
const agents_js_1 = require("../engine/agents.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const ownership_js_1 = require("./ownership.js");
async function examineHost(caller, loop) {
    const driver = (0, ownership_js_1.driverOf)(caller);
    if (driver.kind !== 'runner')
        return { notices: [] };
    const agent = (0, agents_js_1.workerOf)((0, loop_js_1.update)(loop, { settings: { host: driver.host } }));
    const host = await (0, list_js_1.hostNamed)(agent.host);
    if (loop.settings.context === 'compact' && !host.canCompact) {
        throw new errors_js_1.Refusal('This host cannot compact a conversation. Use --context fresh or --context keep.');
    }
    const warnings = host.warnings(agent, loop.folder);
    const billing = await host.billing(agent, loop.folder);
    return { notices: [...billingLines(host, billing, loop.settings), ...warnings], loginProblem: billing.loginProblem };
}
function billingLines(host, billing, { max_cost, max_tokens }) {
    const { text, metered, hasExtraUsage } = billing;
    if (hasExtraUsage && max_cost) {
        return [
            text,
            `Past its limit it goes on with extra usage, if you have that on, until the loop has cost $${max_cost}.`,
        ];
    }
    if (hasExtraUsage)
        return [text, 'At its limit Ralph waits for the reset, and goes on with extra usage only if you give --max-cost.'];
    const [flag, limit] = host.reportsCost ? ['--max-cost', max_cost] : ['--max-tokens', max_tokens];
    return [metered && !limit ? `${text} Warning: no ${flag} limits what it spends.` : text];
}
