"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepareGates = prepareGates;
exports.checkCostLimit = checkCostLimit;
const errors_js_1 = require("../base/errors.js");
const list_js_1 = require("../gates/list.js");
const list_js_2 = require("../hosts/list.js");
const ownership_js_1 = require("./ownership.js");
async function prepareGates(loop, setup, changed) {
    checkCombination(loop);
    const prepared = { loop, notices: [], workload: 0 };
    for (const { options, applies, load } of list_js_1.gates) {
        if (!options || !applies(loop) || (changed && !options.some((key) => key in changed)))
            continue;
        const { notices = [], workload = 0, facts, } = (await (await load()).prepare?.(prepared.loop, setup)) ?? {};
        prepared.loop = { ...prepared.loop, ...facts };
        prepared.notices.push(...notices);
        prepared.workload += workload;
    }
    return prepared;
}
async function checkCostLimit(caller, loop, asked) {
    const { host, owner } = (0, ownership_js_1.driverOf)(caller);
    if (!loop.max_cost || (owner.headless && (await (0, list_js_2.hostNamed)(host)).reportsCost))
        return [];
    const where = owner.headless ? 'This host reports no cost' : 'In a conversation the host reports no cost';
    if (asked)
        throw new errors_js_1.Refusal(`${where}, so --max-cost cannot be kept. Use --max-tokens${owner.headless ? '' : ', or ralph run'}.`);
    return [`${where}, so max_cost does not apply here.`];
}
function checkCombination(loop) {
    if (loop.plan && loop.until_moved)
        throw new errors_js_1.Refusal('--plan and --until-moved are two ways to be done. Keep one.');
    if (loop.deliver === 'edit-only' && (loop.autofix !== 'none' || loop.merge !== 'never')) {
        throw new errors_js_1.Refusal('--autofix and --merge need a pull request. Add --deliver pr, or set them to none and never.');
    }
    const canClaim = loop.completion_promise !== null || loop.verify.length > 0 || loop.plan || loop.until_moved;
    if (!canClaim && (loop.review || loop.accept.length > 0 || loop.deliver !== 'edit-only')) {
        throw new errors_js_1.Refusal('With --no-completion-promise nothing ever claims done, so no review or delivery would follow. Add --verify CMD.');
    }
}
