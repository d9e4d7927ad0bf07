"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stage = void 0;
exports.commitWork = commitWork;
exports.commitFailed = commitFailed;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const commit_js_1 = require("../git/commit.js");
const run_js_1 = require("../git/run.js");
const gate_js_1 = require("../loop/gate.js");
exports.stage = {
    options: ['commit'],
    slow: true,
    prepare,
    rules: () => ['Ralph commits the work once it passes, so you need not.'],
};
async function commitWork(context, message, ownFiles) {
    const { loop, start } = context;
    const files = await context.snapshot();
    if (!files || !start)
        throw new Error('the files could not be compared with those at the start');
    context.ensureWanted();
    const shared = loop.worker && ownFiles;
    const { leftOut, refusal } = await (0, commit_js_1.commitChange)(loop, {
        from: start.tree,
        to: files.tree,
        head: start.head,
        message,
        shared,
    });
    const after = await context.snapshot(true);
    const { last } = loop.work;
    if (last)
        context.remember({ work: { last: { ...last, snapshot: after } } });
    if (refusal)
        return commitFailed(refusal);
    if (after?.tree !== files.tree && context.moment === 'claim') {
        return (0, gate_js_1.retry)('a git hook changed files', 'A git hook changed files as the work was committed. Look them over, then finish again.');
    }
    const mixed = leftOut.filter((file) => !ownFiles.map(run_js_1.readable).includes(file));
    if (mixed.length > 0) {
        context.tell(`Not committed, since the work in them is mixed with your own uncommitted edits: ${(0, text_js_1.firstFew)(mixed, 10).join(', ')}`);
    }
    const earlierHead = context.moment === 'claim' ? loop.work.base?.head : start.head;
    return (0, gate_js_1.pass)(after?.head && after.head !== earlierHead ? after.head.slice(0, 7) : 'nothing to commit');
}
function commitFailed(printed) {
    const output = (0, text_js_1.usefulEnd)(printed);
    return {
        ...(0, gate_js_1.retry)('the commit failed', `Not done: the work could not be committed. Fix the cause:\n${(0, text_js_1.quoted)(output)}`),
        output,
    };
}
async function prepare(loop) {
    const repository = (0, locate_js_1.repositoryOf)(loop.folder);
    if (!repository || !loop.work.base)
        throw new errors_js_1.Refusal('--commit needs a git repository. Run git init first.');
    await (0, branch_js_1.ensureAtRest)(repository);
    await (0, commit_js_1.ensureIdentity)(loop.folder);
    return {};
}
