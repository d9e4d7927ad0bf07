"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examineReviewer = examineReviewer;
const errors_js_1 = require("../base/errors.js");
const agents_js_1 = require("../engine/agents.js");
const list_js_1 = require("../hosts/list.js");
const billing_js_1 = require("./billing.js");
const ownership_js_1 = require("./ownership.js");
async function examineReviewer(caller, loop) {
    const { reviewer, max_cost } = loop.settings;
    if (!reviewer)
        return [];
    (0, list_js_1.hostName)(reviewer, '--reviewer');
    const driver = (0, ownership_js_1.driverOf)(caller);
    const agent = (0, agents_js_1.reviewersOf)(loop)[0];
    const hasCostLimit = max_cost && driver.kind === 'runner' && (await (0, list_js_1.hostNamed)(driver.host)).reportsCost;
    if (hasCostLimit)
        await (0, billing_js_1.ensureReportsCost)(agent, '--reviewer');
    try {
        const { text } = await ensureReachable(agent, loop.folder);
        const warnings = (await (0, list_js_1.hostNamed)(agent.host)).warnings(agent, loop.folder);
        return [text, ...warnings].map((notice) => `Reviewer ${reviewer}: ${notice}`);
    }
    catch (error) {
        if (!(error instanceof errors_js_1.Refusal))
            throw error;
        throw new errors_js_1.Refusal(`The reviewer ${reviewer} cannot be reached. ${error.message}`);
    }
}
async function ensureReachable(agent, folder) {
    const host = await (0, list_js_1.hostNamed)(agent.host);
    const billing = await host.billing(agent, folder);
    const problem = billing.loginProblem ?? (await host.tryOpening?.(agent, folder));
    if (problem)
        throw new errors_js_1.Refusal(problem);
    return billing;
}
