"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
exports.landCommit = landCommit;
exports.ensureOnBranch = ensureOnBranch;
const clock_js_1 = require("../../base/clock.js");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const move_forward_js_1 = require("../../git/move-forward.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const gate_js_1 = require("../../loop/gate.js");
const read_js_1 = require("../../store/read.js");
const keep_js_1 = require("../keep.js");
const plan_copy_js_1 = require("./plan-copy.js");
exports.gate = { when: ['task', 'claim'], judge };
const MOST_TRIES = 5;
const MERGE_AGAIN = { kind: 'pause', reason: 'waiting', detail: '' };
async function judge(context) {
    if (context.moment === 'claim' && context.loop.settings.deliver !== 'edit-only') {
        const { ensureCommitted } = await import('../delivery/commit.js');
        const uncommitted = await ensureCommitted(context);
        if (uncommitted)
            return uncommitted;
    }
    const files = await context.snapshot();
    const view = context.loop;
    if (!files?.head)
        throw new Error('the commit could not be read');
    context.ensureWanted();
    const isPlanOutdated = () => (0, plan_copy_js_1.hasPlanChanged)((0, read_js_1.readLoop)((0, locate_js_1.homeOf)(view)), view);
    if (context.moment === 'claim' && isPlanOutdated())
        return MERGE_AGAIN;
    (0, plan_copy_js_1.savePlanEdits)(view);
    await context.keepFiles((0, keep_js_1.keptName)(view));
    const landing = { commit: files.head, files };
    context.remember({ worker: { landing } });
    const outcome = await landCommit(view, landing);
    if (outcome.kind === 'moved') {
        context.remember({ parallel: { ...view.parallel, landed: landing.commit } });
        return (0, gate_js_1.pass)(files.head === context.start?.head ? '' : `on ${branchName(view)}`);
    }
    context.remember({ worker: { landing: null } });
    if (outcome.kind === 'diverged' || isPlanOutdated())
        return MERGE_AGAIN;
    return blockedByEdits(context, outcome.files);
}
async function landCommit(view, { commit }) {
    const loop = (0, read_js_1.readLoop)((0, locate_js_1.homeOf)(view));
    ensureOnBranch(loop);
    const outcome = await moveWhenFree(loop, commit);
    if (outcome.kind !== 'moved')
        return outcome;
    (0, plan_copy_js_1.takeInPlan)(loop);
    if (!(0, plan_copy_js_1.hasSamePlan)(loop, view))
        await (0, plan_copy_js_1.mergePlanEdits)(loop, view, true);
    return outcome;
}
function ensureOnBranch(loop) {
    if ((0, refs_js_1.checkedOut)(loop.folder) === loop.parallel?.branch)
        return;
    throw new errors_js_1.Refusal(`Tasks land on ${branchName(loop)}, which is no longer checked out. Switch back to it, and resume.`);
}
async function moveWhenFree(loop, commit) {
    for (let tries = 1;; tries++) {
        try {
            return await (0, move_forward_js_1.moveForward)(loop, commit);
        }
        catch (error) {
            if (!(error instanceof run_js_1.GitFailure) || tries === MOST_TRIES)
                throw error;
            await (0, clock_js_1.sleep)(100 * 2 ** tries);
        }
    }
}
function blockedByEdits(context, files) {
    const { signal } = context.loop.work;
    const text = `Its changes overlap with your uncommitted edits to ${(0, text_js_1.firstFew)(files, 5).join(', ')}. Commit or stash those, and resume.`;
    context.remember({ work: { signal: { kind: 'blocked', text } } });
    return { ...(0, gate_js_1.blocked)(text), changes: { work: { signal } } };
}
const branchName = ({ parallel }) => parallel?.branch.replace('refs/heads/', '') ?? '';
