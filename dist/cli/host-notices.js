"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examineHost = examineHost;
async function examineHost(host, agent, folder) {
    const warnings = host.warnings(agent, folder);
    const billing = await host.billing(agent, folder);
    return (settings) => [...billingLines(host, billing, settings), ...warnings];
}
function billingLines(host, { text, metered, hasExtraUsage }, { max_cost, max_tokens }) {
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
