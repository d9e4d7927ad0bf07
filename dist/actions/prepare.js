"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepareGates = prepareGates;
exports.checkCostLimit = checkCostLimit;
exports.checkReviewer = checkReviewer;
exports.withBase = withBase;
exports.withWorklist = withWorklist;
const node_fs_1 = require("node:fs");
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const list_js_1 = require("../engine/list.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const ignore_js_1 = require("../git/ignore.js");
const manifest_js_1 = require("../git/manifest.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const list_js_2 = require("../hosts/list.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const good_js_1 = require("../steps/good.js");
const ignored_files_js_1 = require("../steps/ignored-files.js");
const look_js_1 = require("../steps/look.js");
const activity_js_1 = require("../store/activity.js");
const record_js_1 = require("../store/record.js");
const secrets_js_1 = require("../store/secrets.js");
const prepare_js_1 = require("../work/score/prepare.js");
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
function checkCostLimit(caller, loop, asked) {
    if (!loop.settings.max_cost)
        return [];
    const { host, kind } = (0, ownership_js_1.driverOf)(caller);
    const isRunner = kind === 'runner';
    if (isRunner && (0, list_js_2.hostNamed)(host).reportsCost)
        return [];
    const cause = isRunner ? 'This host reports no cost' : 'In a conversation the host reports no cost';
    if (!asked)
        return [`${cause}, so max_cost does not apply here.`];
    throw new errors_js_1.Refusal(`${cause}, so --max-cost cannot be kept. Use --max-tokens${isRunner ? '' : ', or ralph run'}.`);
}
function checkReviewer(caller, { settings, folder }) {
    if (!(0, claims_js_1.hasReview)(settings))
        return;
    const { host, kind } = (0, ownership_js_1.driverOf)(caller);
    if (kind === 'conversation' && (0, agent_name_js_1.hostOf)(settings.reviewer ?? host) === host)
        (0, list_js_2.hostNamed)(host).ensureReachableFromHook(folder);
}
function conflictsIn(settings) {
    const conflicts = (0, prepare_js_1.scoreConflicts)(settings);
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
async function withBase(loop, dryRun = false) {
    (0, node_fs_1.mkdirSync)(loop.folder, { recursive: true });
    if (!dryRun) {
        await (0, ignore_js_1.hideOwnFiles)(loop.folder);
        (0, private_folder_js_1.makePrivate)((0, locate_js_1.recordsOf)(loop));
    }
    (0, record_js_1.settleInPrivateFolder)(loop);
    (0, shadow_js_1.createShadow)(loop);
    try {
        const shadow = (0, shadow_js_1.shadowOf)(loop);
        const snapshot = await (0, look_js_1.snapshotOf)(shadow, true);
        (0, checkpoints_js_1.keepCheckpoint)(loop, 0, snapshot.tree);
        const clean = shadow.repository !== undefined && (await (0, run_js_1.isClean)(loop.folder));
        (0, ignored_files_js_1.keepIgnoredFiles)(loop, (0, manifest_js_1.manifestOf)(shadow, snapshot.tree).ignored);
        (0, secrets_js_1.learnSecretsOf)(loop, true);
        (0, activity_js_1.recordSpans)(loop, [{ id: 'start', kind: 'setup', from: 0, to: Date.now() }]);
        const based = (0, good_js_1.withFirstGood)((0, loop_js_1.update)(loop, { work: { base: { ...snapshot, clean } } }));
        return { loop: (0, good_js_1.withSorted)(based, snapshot), notices: await (0, end_iteration_js_1.takeFileNotices)(loop) };
    }
    catch (error) {
        const notice = `Ralph cannot follow the files here (${(0, errors_js_1.messageOf)(error)}). --stall, the test guards and checkpoints need git, and are off.`;
        return { loop, notices: [notice] };
    }
}
async function withWorklist(loop) {
    const { base } = loop.work;
    if (!base || !(loop.settings.plan || loop.settings.until_moved))
        return loop;
    const { snapshot } = await (0, end_iteration_js_1.observe)(loop, false);
    return (0, loop_js_1.update)(loop, { work: { base: { ...base, ...snapshot } } });
}
