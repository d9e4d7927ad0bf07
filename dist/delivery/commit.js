"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ensureCommitted = ensureCommitted;
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const commit_files_js_1 = require("../git/commit-files.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const list_js_1 = require("../hosts/list.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const commit_js_1 = require("../steps/commit.js");
const good_js_1 = require("../steps/good.js");
const left_out_js_1 = require("../steps/left-out.js");
const description_js_1 = require("./description.js");
async function ensureCommitted(context) {
    const { folder } = context.loop;
    const { branch } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    if (!context.loop.worker && (await (0, branch_js_1.currentBranch)(folder)) !== branch) {
        return (0, gate_js_1.fail)('on the wrong branch', `Not done: the work must be on the branch ${branch}. Switch back to it, with your changes.`);
    }
    const paths = await uncommittedWork(context);
    const obstacle = (paths.length > 0 || (0, branch_js_1.isMerging)(folder)) && (await commit(context, paths));
    if (obstacle)
        return obstacle;
    const files = (await context.snapshot(true));
    const leaks = await (0, left_out_js_1.unpublishable)(context.loop, files.head);
    if (leaks.length > 0)
        return refuseLeaks(context.loop, leaks);
    if (!context.loop.worker)
        context.remember((now) => (0, good_js_1.withKept)(now, files, []));
    return undefined;
}
async function uncommittedWork(context) {
    const files = (await context.snapshot());
    const { loop, start } = context;
    const uncommitted = new Set(await (0, run_js_1.uncommittedIn)(loop.folder));
    const changed = await (0, diff_js_1.pathsBetween)((0, shadow_js_1.shadowOf)(loop), start.tree, files.tree);
    const committed = await (0, trees_js_1.entriesOf)((0, shadow_js_1.shadowOf)(loop), files.head);
    const filter = new left_out_js_1.CommitFilter(loop);
    const paths = [];
    for (const path of changed.filter((each) => uncommitted.has(each))) {
        if (committed.has(path) || !(await filter.staysOut(path)))
            paths.push(path);
    }
    if (paths.length === 0)
        for (const notice of filter.notices)
            context.tell(notice);
    return paths;
}
function refuseLeaks(loop, leaks) {
    const published = (0, delivery_state_js_1.deliveryOf)(loop).pushed?.commit ?? loop.work.base?.head;
    const names = leaks.map(({ name, why }) => `${name} (${why})`);
    return (0, gate_js_1.fail)(`the commits hold what must not be published: ${(0, text_js_1.firstFew)(names, 3).join(', ')}`, `Not done: your commits hold what must not be published:\n${(0, text_js_1.bullets)(names)}\nRun git reset ${published}, which keeps the files, and commit anew without that.`);
}
async function commit(context, paths) {
    const { loop } = context;
    if (isAgentsTurn(loop)) {
        const request = 'The gates pass. Commit your own work now, and no other file, without pushing, then finish again.';
        return {
            ...(0, gate_js_1.fail)('the work is not committed', request),
            changes: delivery_state_js_1.deliveryState.set(loop, { asked_to_commit: true }),
        };
    }
    context.ensureWanted();
    const message = `${(0, description_js_1.pullTitle)(context)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`;
    if ((0, branch_js_1.isMerging)(loop.folder)) {
        const { cwd } = (0, shadow_js_1.shadowOf)(loop);
        const commitMerge = (how) => (0, commit_files_js_1.gitCommit)(message, { cwd, ...how });
        const obstacle = (await (0, branch_js_1.resolveMerge)(cwd, paths)) ?? (await (0, commit_js_1.runningHooks)(context, commitMerge));
        return obstacle ? (0, commit_js_1.commitFailed)(obstacle) : undefined;
    }
    const committed = await (0, commit_js_1.commitWork)(context, message, []);
    if (committed.kind === 'fail')
        return committed;
    if (!committed.isReworked)
        return undefined;
    return (0, gate_js_1.fail)('files changed after the gates had passed', 'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.');
}
function isAgentsTurn(loop) {
    const isLastIteration = loop.iteration === loop.settings.max_iterations;
    if ((0, loop_js_1.hasRunner)(loop) || isLastIteration || (0, delivery_state_js_1.deliveryOf)(loop).asked_to_commit)
        return false;
    return (0, list_js_1.hostNamed)(loop.settings.host).agentCommits;
}
