"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examineHost = examineHost;
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const agents_js_1 = require("../engine/agents.js");
const list_js_1 = require("../hosts/list.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const ownership_js_1 = require("./ownership.js");
const FALLBACK_RULE = `At a usage or rate limit, or after ${retries_js_1.FAILURES_IN_A_ROW} failures in a row, a fallback takes over and is sent your code. ` +
    `Ralph hands back after the reset, or after ${retries_js_1.HAND_BACK_MINUTES} minutes if none is given.`;
async function examineHost(caller, wish, attempt = attempt_js_1.stopAtFailure, dryRun = false) {
    const { host, kind } = (0, ownership_js_1.driverOf)(caller);
    const loop = (0, loop_js_1.update)(wish, { settings: { host: (0, agent_name_js_1.agentOn)(host, wish.settings.host) } });
    const reports = kind === 'runner' ? ((await attempt(() => examineAgents(loop, attempt, dryRun))) ?? []) : [];
    const reviewer = (await attempt(() => examineReviewer(caller, loop))) ?? [];
    return {
        notices: [...reports.flatMap(({ notices }) => notices), ...reviewer],
        loginProblem: reports.flatMap(({ loginProblem }) => loginProblem ?? []).join(' ') || undefined,
    };
}
async function examineAgents(loop, attempt, dryRun) {
    for (const name of loop.settings.fallback)
        (0, list_js_1.hostName)(name, '--fallback');
    const [worker, ...fallbacks] = (0, agents_js_1.agentsOf)(loop);
    const host = (0, list_js_1.hostNamed)(worker.host);
    await attempt(() => {
        if (loop.settings.context === 'compact' && !host.canCompact)
            throw new errors_js_1.Refusal('This host cannot compact a conversation. Use --context fresh or --context keep.');
    });
    const examine = async (agent, tryOpening) => (await attempt(() => examineAgent(agent, loop, tryOpening))) ?? { notices: [] };
    const reports = [await examine(worker, dryRun)];
    if (fallbacks.length > 0)
        reports.push({ notices: [FALLBACK_RULE] });
    for (const agent of fallbacks) {
        if (loop.settings.max_cost && host.reportsCost)
            await attempt(() => ensureReportsCost(agent, '--fallback'));
        const { notices, loginProblem } = await examine(agent, true);
        if (loginProblem)
            notices.push(`Warning: ${loginProblem}`);
        reports.push({ notices: notices.map((notice) => `Fallback ${(0, agents_js_1.nameOf)(agent)}: ${notice}`), loginProblem });
    }
    if (loop.settings.escalate)
        reports.push({ notices: (await attempt(() => examineStronger(loop))) ?? [] });
    return reports;
}
async function examineStronger(loop) {
    const { escalate, plan, attempts, max_cost } = loop.settings;
    if (!plan || attempts === 0)
        throw new errors_js_1.Refusal('--escalate takes over a task that has used up its --attempts. It needs a plan, and attempts above 0.');
    (0, list_js_1.hostName)(escalate, '--escalate');
    const agent = (0, agents_js_1.agentNamed)(escalate, loop);
    if (max_cost)
        ensureReportsCost(agent, '--escalate');
    const { text } = await ensureReachable(agent, loop.folder);
    return [`A task that is stuck after ${(0, text_js_1.plural)(attempts, 'attempt')} goes to ${escalate}. ${text}`];
}
async function examineAgent(agent, loop, tryOpening) {
    const { settings, folder } = loop;
    const host = (0, list_js_1.hostNamed)(agent.host);
    const warnings = host.warnings(agent, folder);
    const billing = await host.billing(agent, folder);
    const notices = [...billingLines(billing, settings, await allReportCost(loop)), ...warnings];
    if (settings.allow.length > 0)
        notices.push(...(host.limitsOfAllow?.(agent) ?? []));
    if (settings.context === 'compact' && !host.canCompact) {
        notices.push('It cannot compact a conversation, so it keeps its own as it is.');
    }
    const loginProblem = billing.loginProblem ?? (tryOpening ? await host.tryOpening?.(agent, folder) : undefined);
    return { notices, loginProblem };
}
async function examineReviewer(caller, loop) {
    const { reviewer, max_cost } = loop.settings;
    if (!reviewer)
        return [];
    (0, list_js_1.hostName)(reviewer, '--reviewer');
    const driver = (0, ownership_js_1.driverOf)(caller);
    const agent = (0, agents_js_1.reviewersOf)(loop)[0];
    const hasCostLimit = max_cost && driver.kind === 'runner' && (0, list_js_1.hostNamed)(driver.host).reportsCost;
    if (hasCostLimit)
        ensureReportsCost(agent, '--reviewer');
    try {
        const { text } = await ensureReachable(agent, loop.folder);
        const warnings = (0, list_js_1.hostNamed)(agent.host).warnings(agent, loop.folder);
        return [text, ...warnings].map((notice) => `Reviewer ${reviewer}: ${notice}`);
    }
    catch (error) {
        if (!(error instanceof errors_js_1.Refusal))
            throw error;
        throw new errors_js_1.Refusal(`The reviewer ${reviewer} cannot be reached. ${error.message}`);
    }
}
async function ensureReachable(agent, folder) {
    const host = (0, list_js_1.hostNamed)(agent.host);
    const billing = await host.billing(agent, folder);
    const problem = billing.loginProblem ?? (await host.tryOpening?.(agent, folder));
    if (problem)
        throw new errors_js_1.Refusal(problem);
    return billing;
}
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
function ensureReportsCost(agent, flag) {
    if ((0, list_js_1.hostNamed)(agent.host).reportsCost)
        return;
    throw new errors_js_1.Refusal(`${flag} ${(0, agents_js_1.nameOf)(agent)} reports no cost, so the cost limit cannot be kept. Use --max-tokens instead, with --max-cost 0, or another agent.`);
}
function atItsLimit({ max_cost, fallback }) {
    if (max_cost)
        return `Past its limit it goes on with extra usage, if you have that on, until the loop has cost $${max_cost}.`;
    const action = fallback.length > 0 ? 'falls back or waits' : 'waits for the reset';
    return `At its limit Ralph ${action}, and goes on with extra usage only if you give --max-cost.`;
}
