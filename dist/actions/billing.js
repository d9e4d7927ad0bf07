"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.billingLines = billingLines;
exports.allReportCost = allReportCost;
exports.ensureReportsCost = ensureReportsCost;
const errors_js_1 = require("../base/errors.js");
const agents_js_1 = require("../engine/agents.js");
const list_js_1 = require("../hosts/list.js");
function billingLines({ text, metered, hasExtraUsage }, settings, hasCost) {
    if (hasExtraUsage)
        return [text, atItsLimit(settings)];
    const [flag, limit] = hasCost ? ['--max-cost', settings.max_cost] : ['--max-tokens', settings.max_tokens];
    return [metered && !limit ? `${text} Warning: no ${flag} limits what it spends.` : text];
}
async function allReportCost(loop) {
    const agents = [...(0, agents_js_1.agentsOf)(loop), ...(0, agents_js_1.reviewersOf)(loop)];
    const hosts = await Promise.allSettled(agents.map(async ({ host }) => (0, list_js_1.hostNamed)(host)));
    return hosts.every((host) => host.status === 'rejected' || host.value.reportsCost);
}
async function ensureReportsCost(agent, flag) {
    if ((await (0, list_js_1.hostNamed)(agent.host)).reportsCost)
        return;
    throw new errors_js_1.Refusal(`${flag} ${(0, agents_js_1.nameOf)(agent)} reports no cost, so the cost limit cannot be kept. Use --max-tokens instead, with --max-cost 0, or another agent.`);
}
function atItsLimit({ max_cost, fallback }) {
    if (max_cost)
        return `Past its limit it goes on with extra usage, if you have that on, until the loop has cost $${max_cost}.`;
    const action = fallback.length > 0 ? 'falls back or waits' : 'waits for the reset';
    return `At its limit Ralph ${action}, and goes on with extra usage only if you give --max-cost.`;
}
