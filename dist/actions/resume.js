"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.resume = resume;
exports.powersToResume = powersToResume;
exports.adoptForeign = adoptForeign;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const placeholders_js_1 = require("../base/placeholders.js");
const private_folder_js_1 = require("../base/private-folder.js");
const text_js_1 = require("../base/text.js");
const temporary_js_1 = require("../checks/temporary.js");
const conversation_tools_js_1 = require("../engine/conversation-tools.js");
const driver_js_1 = require("../engine/driver.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const moves_js_1 = require("../engine/moves.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const caller_js_1 = require("../loop/caller.js");
const claims_js_1 = require("../loop/claims.js");
const edits_js_1 = require("../loop/edits.js");
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const trust_js_1 = require("../loop/trust.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const whose_js_1 = require("../steps/whose.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const state_file_js_1 = require("../store/state-file.js");
const write_js_1 = require("../store/write.js");
const list_js_1 = require("../work/list.js");
const work_js_1 = require("../work/plan/work.js");
const draft_js_1 = require("./draft.js");
const examine_host_js_1 = require("./examine-host.js");
const plan_js_1 = require("./issues/plan.js");
const ownership_js_1 = require("./ownership.js");
const prepare_js_1 = require("./prepare.js");
const sandbox_js_1 = require("./sandbox.js");
const select_js_1 = require("./select.js");
async function resume(caller, wanted, given, hostArgs = []) {
    const stored = (0, select_js_1.selectLoop)(caller, wanted, 'resume');
    const stopped = (0, read_js_1.stoppedAt)(stored);
    (0, select_js_1.ensureMayChange)(caller, stored.loop, given.force);
    const settings = (0, options_js_1.settingsIn)(given);
    const changesHost = (0, ownership_js_1.driverOf)(caller).host !== (0, agent_name_js_1.hostOf)(stored.loop.settings.host);
    if (hostArgs.length > 0 || changesHost)
        settings.host_args = hostArgs;
    const owner = changesHost ? { cursor: null } : {};
    const asWished = (loop) => (0, questions_js_1.withoutOutdatedRefusals)(loop, (0, loop_js_1.update)((0, edits_js_1.acceptEdits)(loop), { settings, owner, own_checks: settings.verify ? [] : loop.own_checks }));
    const wish = asWished(stored.loop);
    ensureResumable(caller, wish);
    ensureInReach(caller, wish);
    (0, trust_js_1.requirePermission)(caller, powersToResume(stored.loop, settings));
    const notices = (0, prepare_js_1.checkCostLimit)(caller, wish, 'max_cost' in given);
    (0, prepare_js_1.checkReviewer)(caller, wish);
    (0, ownership_js_1.loopsInTheWay)(caller, wish, given.force);
    (0, conversation_tools_js_1.recordCutShort)(stored);
    await (0, persons_edits_js_1.ensureOnBranchOfWork)(wish);
    await refusePersonsEdits(wish);
    showEditsFirst(stored.loop);
    const { sandbox, notices: ofSandbox } = await (0, sandbox_js_1.decideSandbox)(caller, wish, []);
    if (!stored.loop.owner.yielded)
        notices.push(...ofSandbox);
    const host = await (0, examine_host_js_1.examineHost)(caller, { ...wish, sandbox });
    const found = await adoptForeign(stored);
    const issues = found.issues && !found.owner.yielded ? await (0, plan_js_1.takeIssues)(found) : undefined;
    notices.push(...(issues?.notices ?? []));
    const base = { ...(await replaceLostBase(found, notices)), ...issues?.changes, sandbox };
    const changed = { ...(0, options_js_1.settingsIn)(found.edits.values), ...settings };
    const prepared = await (0, prepare_js_1.prepareGates)((0, loop_js_1.update)(asWished(found), base), { origin: found.folder, before: found }, changed);
    if (found.settings.plan && (caller.actor === 'person' || issues) && !found.owner.yielded) {
        const gone = (0, work_js_1.acceptPlanEdits)(prepared.loop, stopped);
        if (!issues)
            notices.push(...gone);
    }
    const owned = await (0, ownership_js_1.takeOwnership)(caller, found, given.force, (own) => (0, write_js_1.updateLoop)(found, (current) => {
        (0, select_js_1.ensureMayChange)(caller, current, given.force);
        return own(prepared.apply((0, loop_js_1.update)(asWished(current), base)));
    }));
    notices.push(...prepared.notices, ...(await repair(owned)));
    const loop = found.owner.yielded ? owned : await takeUpWork(owned);
    return { loop, notices: [...notices, ...(0, driver_js_1.takeNotices)(loop), ...host.notices] };
}
async function takeUpWork(owned) {
    const loop = (0, driven_js_1.whileDriving)(await (0, moves_js_1.takeInPause)(owned), tasks_js_1.unblockTasks);
    if (!(await (0, list_js_1.workOf)(loop).isJudgedAtResume?.(loop)))
        return loop;
    return (0, driven_js_1.whileDriving)(loop, (now) => (0, loop_js_1.update)(now, { phase: 'judging', work: { signal: { kind: 'none' } } }));
}
function powersToResume(loop, changed) {
    const current = loop.settings;
    const next = { ...(0, edits_js_1.acceptEdits)(loop).settings, ...changed };
    const config = { ...(0, config_js_1.readConfig)((0, config_js_1.findConfig)(loop.folder)), ...(0, draft_js_1.fromEnvironment)() };
    const powers = new Set([...(0, trust_js_1.powersOf)(next, config), ...(0, trust_js_1.widenings)(current, next), ...(0, trust_js_1.loosenings)(current, next)]);
    for (const key of Object.keys(loop.edits.values))
        powers.add(`go by the edited ${key} of its state file`);
    if ('plan' in changed || 'until_moved' in changed)
        powers.add('take stock of its work afresh');
    return [...powers];
}
function showEditsFirst(loop) {
    if (!(0, edits_js_1.hasUnseenEdits)(loop))
        return;
    const paused = (0, write_js_1.updateLoop)(loop, (current) => (0, edits_js_1.pauseForEdits)(current, (0, locate_js_1.liveFile)(current)));
    throw new errors_js_1.Refusal(paused.detail);
}
async function replaceLostBase(loop, notices) {
    if (loop.work.base)
        return {};
    const based = await (0, prepare_js_1.withBase)(loop);
    const { base } = based.loop.work;
    if (base)
        notices.push('The files of the start are not on record, so the gates compare with those of now.');
    notices.push(...based.notices);
    return { work: { base } };
}
function ensureResumable({ syntax }, loop) {
    const title = `Loop ${(0, loop_js_1.titleOf)(loop)}`;
    if (loop.status === 'completed')
        throw new errors_js_1.Refusal(`${title} is completed. Start a new one with ${(0, caller_js_1.spell)(syntax, 'run')}.`);
    if (loop.removed_folder) {
        throw new errors_js_1.Refusal(`${title} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
    }
    const request = (0, questions_js_1.requestOf)(loop);
    if (request) {
        const answers = `${(0, caller_js_1.spell)(syntax, 'approve', loop)} or ${(0, caller_js_1.spell)(syntax, 'reject', loop)}`;
        throw new errors_js_1.Refusal(`${title} waits for the person's answer on: ${request.text}. Give it with ${answers}.`);
    }
    const limit = loop.phase === 'judging' ? undefined : (0, limits_js_1.limitReached)(loop);
    if (limit)
        throw new errors_js_1.Refusal(`${title}: ${limit.detail} Raise that: ${(0, caller_js_1.spell)(syntax, 'resume', loop)} --${limit.reason} MORE`);
}
function ensureInReach(caller, loop) {
    if ((loop.parallel || loop.settings.parallel > 1) && (0, ownership_js_1.driverOf)(caller).kind !== 'runner')
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has workers, which need a runner. Use ${(0, caller_js_1.spell)('terminal', 'resume', loop)}.`);
    const [here, there] = [caller.folder, loop.folder].map((folder) => (0, locate_js_1.repositoryOf)(folder)?.top);
    if (here === there || !there || (0, ownership_js_1.driverOf)(caller).kind === 'runner')
        return;
    throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} works in another worktree. Resume it from a conversation in ${loop.folder}, or with ${(0, caller_js_1.spell)('terminal', 'resume', loop)}.`);
}
async function repair(loop) {
    try {
        for (const folder of [(0, private_folder_js_1.privateFolderOf)(loop).dir, (0, locate_js_1.recordsOf)(loop), (0, node_path_1.dirname)((0, ownership_js_1.ownershipLockOf)(loop))])
            (0, lock_js_1.removeDeadLocks)(folder);
        (0, temporary_js_1.removeAbandonedCopies)();
        if (loop.sandbox)
            (0, placeholders_js_1.removePlaceholders)(loop.folder);
        const latest = (0, loop_js_1.latestSnapshot)(loop);
        if (latest)
            await (0, checkpoints_js_1.repairCheckpoints)(loop, latest.tree);
        return [];
    }
    catch (error) {
        return [`The checkpoints could not be checked: ${(0, errors_js_1.messageOf)(error)}`];
    }
}
async function adoptForeign({ loop, file }) {
    if (!file || !(0, state_file_js_1.isForeign)(file.document))
        return loop;
    const started_at = loop.started_at || new Date().toISOString();
    const { loop: adopted } = await (0, prepare_js_1.withBase)({ ...loop, id: await (0, catalogue_js_1.newId)(), started_at });
    (0, write_js_1.createLoop)(adopted, file.document);
    (0, node_fs_1.renameSync)(file.path, (0, locate_js_1.recordsOf)(adopted, 'original.md'));
    return adopted;
}
async function refusePersonsEdits(loop) {
    const sorted = loop.work.sorted ?? (0, loop_js_1.latestSnapshot)(loop);
    if (loop.parallel || !(0, claims_js_1.delivers)(loop.settings) || !sorted?.head || loop.work.step)
        return;
    const uncommitted = new Set(await (0, run_js_1.uncommittedIn)(loop.folder));
    if (uncommitted.size === 0)
        return;
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), sorted.tree, (await (0, end_iteration_js_1.peek)(loop))?.tree ?? sorted.tree, false);
    const edits = await new whose_js_1.Authors(loop).personsAmong(changes, async () => []);
    const names = edits.filter(({ path }) => uncommitted.has(path)).map(({ path }) => (0, run_js_1.readable)(path));
    if (names.length === 0)
        return;
    throw new errors_js_1.Refusal(`Files were edited while the loop was stopped, and its pull request would lack that: ${(0, text_js_1.firstFew)(names, 10).join(', ')}. Commit what should go in, stash the rest, and resume.`);
}
