"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.land = land;
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const lock_js_1 = require("../../base/lock.js");
const text_js_1 = require("../../base/text.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const branch_js_1 = require("../../git/branch.js");
const commit_js_1 = require("../../git/commit.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const worktree_js_1 = require("../../git/worktree.js");
const state_js_1 = require("../../guard/state.js");
const loop_js_1 = require("../../loop/loop.js");
const options_js_1 = require("../../loop/options.js");
const trust_js_1 = require("../../loop/trust.js");
const land_js_1 = require("../../steps/land.js");
const unkept_js_1 = require("../../steps/unkept.js");
const read_js_1 = require("../../store/read.js");
const ownership_js_1 = require("../ownership.js");
const select_js_1 = require("../select.js");
const checks_js_1 = require("./checks.js");
const leftovers_js_1 = require("./leftovers.js");
const records_js_1 = require("./records.js");
async function land({ caller, wanted, given }) {
    (0, trust_js_1.requirePerson)(caller, 'land');
    const { loop } = (0, select_js_1.selectLoop)(caller, wanted, 'land');
    if (loop.removed_folder)
        throw await afterRemoval(loop, loop.removed_folder);
    const worktree = (0, worktree_js_1.worktreeOf)(loop);
    if (!worktree)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no worktree: its work is in ${loop.folder} already.`);
    const home = { id: loop.id, folder: (0, node_path_1.join)((0, locate_js_1.treeOf)(caller.folder), (0, node_path_1.relative)(worktree, loop.folder)) };
    const { branch, head } = await ensureReady(loop, worktree, (0, locate_js_1.treeOf)(caller.folder));
    (0, records_js_1.sharePrivateFolder)(loop);
    const { tip, notices: leftOut } = await (0, leftovers_js_1.commitLeftovers)(loop);
    const committed = await (0, end_iteration_js_1.peek)(loop);
    const commit = await merged(loop, { branch, head }, tip);
    const superseded = await (0, leftovers_js_1.supersededPlan)(loop, home);
    ensureMoved(loop, branch, await (0, land_js_1.landCommit)(home, commit, { superseded, dryRun: true }));
    const checked = (0, loop_js_1.update)(loop, { settings: (0, options_js_1.settingsIn)(given) });
    const checks = commit === head ? 0 : await (0, checks_js_1.checkResult)(checked, { branch, tip, commit });
    return (0, lock_js_1.withLockAsync)((0, ownership_js_1.ownershipLockOf)(loop), async () => {
        await ensureUnchanged(loop, home, branch, tip);
        ensureMoved(loop, branch, await (0, land_js_1.landCommit)(home, commit, { superseded }));
        const unkept = committed ? await (0, unkept_js_1.unkeptIn)(loop, (await (0, end_iteration_js_1.peek)(loop))) : [];
        const notices = [...leftOut, ...(await (0, leftovers_js_1.bringPlanBack)(loop, home)), ...(await (0, records_js_1.keepLastFiles)(loop, committed))];
        const closed = await (0, records_js_1.closeRecords)(loop, home, `Landed on ${branch} as ${commit.slice(0, 7)}.`);
        if (unkept.length === 0)
            await (0, worktree_js_1.removeWorktree)((0, locate_js_1.treeOf)(home.folder), worktree, loop.id);
        const stays = `The worktree ${worktree} stays, since only it has ${(0, unkept_js_1.describeUnkept)(unkept)}. Move that out or delete it, and then: ralph land ${loop.id}`;
        notices.push(unkept.length > 0 ? stays : `The worktree is removed. Its records stay: ralph report ${loop.id}`);
        return { loop: closed, branch, commit, files: await (0, branch_js_1.changedSince)(caller.folder, head, commit), checks, notices };
    });
}
async function ensureReady(loop, worktree, top) {
    if (top === worktree)
        throw new errors_js_1.Refusal(`That removes this worktree. Type it in your own folder, ${(0, worktree_js_1.originOf)(loop)}.`);
    for (const folder of [worktree, top]) {
        (0, ownership_js_1.ensureIdle)(folder);
        await (0, branch_js_1.ensureAtRest)((0, locate_js_1.repositoryOf)(folder));
    }
    if (loop.work.step)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} was stopped as it moved files. First: ralph resume ${loop.id}`);
    ensureNoFindings(loop);
    const [branch, head, problem] = await Promise.all([(0, branch_js_1.currentBranch)(top), (0, refs_js_1.headOf)(top), (0, commit_js_1.missingIdentity)(top)]);
    if (!branch || !head)
        throw new errors_js_1.Refusal('You are on no branch with a commit. Choose one with: git switch BRANCH');
    if (problem)
        throw new errors_js_1.Refusal(problem);
    return { branch, head };
}
function ensureNoFindings(loop) {
    const findings = (0, state_js_1.openFindings)(loop);
    if (findings.length === 0)
        return;
    throw new errors_js_1.Refusal(`Not landed: loop ${(0, loop_js_1.titleOf)(loop)} has ${(0, text_js_1.plural)(findings.length, 'finding')} for you to look at. See: ralph status ${loop.id}\n` +
        `If the work is right, clear the findings with ralph approve ${loop.id}. Then: ralph land ${loop.id}`);
}
async function merged(loop, { branch, head }, tip) {
    if (await (0, branch_js_1.contains)(loop.folder, head, tip))
        return head;
    if (await (0, branch_js_1.contains)(loop.folder, tip, head))
        return tip;
    const { tree, conflicts } = await (0, commit_js_1.mergeCommits)((0, shadow_js_1.shadowOf)(loop), head, tip);
    if (conflicts.length === 0)
        return (0, commit_js_1.newCommit)(loop.folder, tree, [head, tip], `Merge branch '${(0, worktree_js_1.branchOf)(loop.id)}'\n`);
    throw new errors_js_1.Refusal(`Not landed, and ${branch} is as it was. It conflicts with the loop's work in: ${listed(conflicts.map(run_js_1.readable))}\n` +
        `In ${loop.folder}, type git merge ${branch}, resolve that and commit. Then, here: ralph land ${loop.id}`);
}
function ensureMoved({ id }, branch, result) {
    if (result.kind === 'moved')
        return;
    if (result.kind === 'diverged')
        throw new errors_js_1.Refusal(`Not landed: ${branch} has moved meanwhile. Type: ralph land ${id}`);
    throw new errors_js_1.Refusal(`Not landed, and ${branch} is as it was. Your uncommitted work overlaps with the loop's in: ${listed(result.files)}\n` +
        `Commit it, move it away or type git stash --include-untracked. Then: ralph land ${id}`);
}
async function ensureUnchanged(loop, home, branch, tip) {
    for (const { folder } of [loop, home])
        (0, ownership_js_1.ensureIdle)(folder);
    const hasWorked = (0, read_js_1.readLoop)(loop).owner.handed_at !== loop.owner.handed_at || (await (0, refs_js_1.headOf)(loop.folder)) !== tip;
    if (!hasWorked && (await (0, branch_js_1.currentBranch)((0, locate_js_1.treeOf)(home.folder))) === branch)
        return;
    throw new errors_js_1.Refusal(`Not landed: the worktree or your branch changed as the checks ran. Type: ralph land ${loop.id}`);
}
async function afterRemoval(loop, folder) {
    const worktree = (0, worktree_js_1.worktreeOf)({ id: loop.id, folder });
    if (worktree && loop.work.landed)
        await (0, worktree_js_1.removeWorktree)((0, locate_js_1.treeOf)(loop.folder), worktree, loop.id);
    const title = `Loop ${(0, loop_js_1.titleOf)(loop)}`;
    if (loop.work.landed)
        return new errors_js_1.Refusal(`${title} has landed already.`);
    return new errors_js_1.Refusal(`${title} worked in ${folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
}
const listed = (files) => (0, text_js_1.firstFew)(files, 20).join(', ');
