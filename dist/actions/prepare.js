"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepareGates = prepareGates;
exports.checkCostLimit = checkCostLimit;
exports.checkReviewer = checkReviewer;
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const list_js_1 = require("../engine/list.js");
const list_js_2 = require("../hosts/list.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const good_js_1 = require("../steps/good.js");
const conflicts_js_1 = require("../work/score/conflicts.js");
const ownership_js_1 = require("./ownership.js");
async function prepareGates(loop, setup, changed) {
    const { attempt = attempt_js_1.stopAtFailure } = setup;
    for (const conflict of conflictsIn(loop.settings))
        await attempt(() => Promise.reject(new errors_js_1.Refusal(conflict)));
    const made = [];
    const apply = (current) => made.reduce(withPreparation, current);
    for (const { options = [], prepare } of (0, list_js_1.stagesOf)(loop)) {
        if (!prepare || (changed && !options.some((key) => key in changed)))
            continue;
        made.push((await attempt(() => prepare(apply(loop), setup))) ?? {});
    }
    const notices = made.flatMap((each) => each.notices ?? []);
    const workload = made.reduce((sum, each) => sum + (each.workload ?? 0), 0);
    return { loop: apply(loop), apply, notices, workload };
}
function withPreparation(loop, { changes = {}, good }) {
    const next = (0, loop_js_1.update)(loop, changes);
    return good === undefined ? next : (0, good_js_1.withGood)(next, good);
}
async function checkCostLimit(caller, loop, asked) {
    if (!loop.settings.max_cost)
        return [];
    const { host, kind } = (0, ownership_js_1.driverOf)(caller);
    const isRunner = kind === 'runner';
    if (isRunner && (await (0, list_js_2.hostNamed)(host)).reportsCost)
        return [];
    const cause = isRunner ? 'This host reports no cost' : 'In a conversation the host reports no cost';
    if (!asked)
        return [`${cause}, so max_cost does not apply here.`];
    throw new errors_js_1.Refusal(`${cause}, so --max-cost cannot be kept. Use --max-tokens${isRunner ? '' : ', or ralph run'}.`);
}
async function checkReviewer(caller, { settings, folder }) {
    if (!(0, claims_js_1.hasReview)(settings))
        return;
    const { host, kind } = (0, ownership_js_1.driverOf)(caller);
    if (kind === 'conversation' && (0, agent_name_js_1.hostOf)(settings.reviewer ?? host) === host)
        (await (0, list_js_2.hostNamed)(host)).ensureReachableFromHook(folder);
}
function conflictsIn(settings) {
    const conflicts = (0, conflicts_js_1.scoreConflicts)(settings);
    const { plan, until_moved, autofix, merge } = settings;
    if (plan && until_moved)
        conflicts.push('--plan and --until-moved are two ways to be done. Keep one.');
    if (!(0, claims_js_1.delivers)(settings) && (autofix !== 'none' || merge !== 'never')) {
        conflicts.push('--autofix and --merge need a pull request. Add --deliver pr, or set them to none and never.');
    }
    if (settings.task.length > 0 && !plan)
        conflicts.push('--task names a task of a plan. Add --plan FILE.');
    if (settings.write_plan && (plan || until_moved || settings.commit || (0, claims_js_1.delivers)(settings))) {
        conflicts.push('This loop only writes a plan, so it takes no --plan, --until-moved, --commit or --deliver. Give them to the loop that runs the plan.');
    }
    if (!(0, claims_js_1.canClaim)(settings) && ((0, claims_js_1.hasReview)(settings) || (0, claims_js_1.delivers)(settings))) {
        conflicts.push('With --no-completion-promise nothing ever claims done, so no review or delivery would follow. Add --verify CMD.');
    }
    return conflicts;
}
