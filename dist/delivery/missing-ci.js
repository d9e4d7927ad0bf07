"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NOT_REGISTERED = exports.NO_CI = void 0;
exports.judgeMissingCi = judgeMissingCi;
exports.judgeMissingWorkflows = judgeMissingWorkflows;
const branch_js_1 = require("../git/branch.js");
const checks_js_1 = require("../github/checks.js");
const workflows_js_1 = require("../github/workflows.js");
const gate_js_1 = require("../loop/gate.js");
exports.NO_CI = (0, gate_js_1.pass)('no CI ran');
exports.NOT_REGISTERED = (0, gate_js_1.wait)('CI to register its checks');
async function judgeMissingCi(loop, delivered) {
    const { target, commit, delivery, pull } = delivered;
    const earlier = await earlierChecks(loop, delivered);
    if (delivery.checked === commit || earlier.some(({ isActions }) => !isActions))
        return exports.NOT_REGISTERED;
    const start = loop.work.base?.head ?? commit;
    const events = await pullRequestEvents(delivered, start);
    if (earlier.length > 0 && !delivery.fork)
        events.push(await pushEvent(delivered, delivery.checked ?? start));
    const triggered = await (0, workflows_js_1.triggeredWorkflows)(target, commit, events);
    if (triggered.length > 0 && !(0, workflows_js_1.skipsWorkflows)(await (0, branch_js_1.messageOfCommit)(loop.folder, commit)))
        return exports.NOT_REGISTERED;
    if (delivery.checked && earlier.some(({ state }) => state === 'red')) {
        const [failed, latest] = [delivery.checked.slice(0, 7), commit.slice(0, 7)];
        return (0, gate_js_1.blocked)(`CI failed on ${failed} and does not run on ${latest}. Run it for ${pull.html_url}, then resume.`);
    }
    if (loop.settings.merge === 'never' || (await (0, workflows_js_1.triggeredWorkflows)(target, start, events)).length === 0)
        return exports.NO_CI;
    return keptFromRunning(delivered);
}
async function judgeMissingWorkflows(loop, delivered, checks) {
    if (loop.settings.merge === 'never')
        return undefined;
    const { target, commit, pull } = delivered;
    const start = loop.work.base?.head ?? commit;
    const events = [...(await pullRequestEvents(delivered, start)), await pushEvent(delivered, start)];
    const due = await (0, workflows_js_1.triggeredWorkflows)(target, start, events);
    if (due.length === 0)
        return undefined;
    const triggered = await (0, workflows_js_1.triggeredWorkflows)(target, commit, events);
    const isSkipped = (0, workflows_js_1.skipsWorkflows)(await (0, branch_js_1.messageOfCommit)(loop.folder, commit));
    if (isSkipped || due.some((path) => !triggered.includes(path)))
        return keptFromRunning(delivered);
    if (checks.some(({ isActions }) => isActions))
        return undefined;
    const forPull = await (0, workflows_js_1.triggeredWorkflows)(target, commit, await pullRequestEvents(delivered, start));
    const hasRunBefore = forPull.length > 0 && (await (0, checks_js_1.checksOn)(target, pull.base.sha)).some(({ isActions }) => isActions);
    return hasRunBefore ? exports.NOT_REGISTERED : undefined;
}
const keptFromRunning = ({ pull }) => (0, gate_js_1.blocked)(`A changed workflow or the commit message keeps CI from running on ${pull.html_url}. Look it over, and merge it yourself.`);
async function earlierChecks({ settings }, { target, delivery, pull }) {
    if (delivery.checked)
        return (0, checks_js_1.checksOn)(target, delivery.checked);
    return settings.merge === 'never' ? [] : (0, checks_js_1.checksOn)(target, pull.base.sha);
}
async function pullRequestEvents({ target, commit, delivery }, start) {
    const files = await (0, branch_js_1.changedSince)(target.folder, start, commit);
    const types = delivery.checked ? ['synchronize'] : ['opened', 'synchronize'];
    const names = ['pull_request', 'pull_request_target'];
    return names.map((name) => ({ name, branch: delivery.base, files, types }));
}
async function pushEvent({ target, commit, delivery }, previous) {
    return { name: 'push', branch: delivery.branch, files: await (0, branch_js_1.changedSince)(target.folder, previous, commit) };
}
