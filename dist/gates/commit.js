"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitFailed = exports.gate = void 0;
exports.commitMessage = commitMessage;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const unfinished_js_1 = require("../git/unfinished.js");
const gate_js_1 = require("../loop/gate.js");
const tasks_js_1 = require("../loop/tasks.js");
const claim_js_1 = require("./claim.js");
const outline_js_1 = require("./plan/outline.js");
exports.gate = { when: ['task', 'try', 'claim'], options: ['commit'], slow: true, prepare, rules, judge };
const LONGEST_SUBJECT = 72;
async function prepare(loop) {
    const repository = (0, locate_js_1.repositoryOf)(loop.folder);
    if (!repository || !loop.work.base)
        throw new errors_js_1.Refusal('--commit needs a git repository. Run git init first.');
    await (0, unfinished_js_1.ensureAtRest)(repository);
    await (await import('../git/commit.js')).ensureIdentity(loop.folder);
    return {};
}
function rules() {
    return ['Ralph commits the work once it passes, so you need not.'];
}
async function judge(context) {
    const { loop, start } = context;
    const tasks = (0, tasks_js_1.claimedTasks)(loop, (0, outline_js_1.tasksOf)(loop));
    if (context.moment === 'claim' && tasks.length === 0 && loop.settings.deliver !== 'edit-only')
        return (0, gate_js_1.pass)('');
    const files = await context.snapshot();
    if (!files || !start)
        throw new Error('the files could not be compared with those at the start');
    const { commitChange } = await import('../git/commit.js');
    context.ensureWanted();
    const message = context.moment === 'try' ? (await import('./score/words.js')).gainMessage(loop) : commitMessage(loop, tasks);
    const shared = loop.worker && (0, claim_js_1.planFilesOf)(loop);
    const change = { from: start.tree, to: files.tree, head: start.head, message, shared };
    const { leftOut, refusal } = await commitChange(loop, change);
    const after = await context.snapshot(true);
    const { last } = loop.work;
    if (last)
        context.remember({ work: { last: { ...last, snapshot: after } } });
    if (refusal)
        return (0, exports.commitFailed)(refusal);
    if (after?.tree !== files.tree && context.moment === 'claim') {
        return (0, gate_js_1.retry)('a git hook changed files', 'A git hook changed files as the work was committed. Look them over, then finish again.');
    }
    tellOfLeftOut(context, leftOut);
    return (0, gate_js_1.pass)(after?.head && after.head !== start.head ? after.head.slice(0, 7) : 'nothing to commit');
}
const commitFailed = (output) => (0, gate_js_1.retry)('the commit failed', `Not done: the work could not be committed. Fix the cause:\n${(0, text_js_1.quoted)((0, text_js_1.usefulEnd)(output))}`);
exports.commitFailed = commitFailed;
function tellOfLeftOut(context, leftOut) {
    const { plan } = context.loop.settings;
    const files = leftOut.filter((file) => !plan || !`/${file}`.endsWith(`/${plan}`));
    if (files.length === 0)
        return;
    context.tell(`Not committed, since the work in them is mixed with your own uncommitted edits: ${(0, text_js_1.firstFew)(files, 10).join(', ')}`);
}
function commitMessage(loop, tasks) {
    const titles = tasks.map(({ title }) => title);
    const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
    const subject = (0, text_js_1.oneLine)((0, text_js_1.inert)(titles.join('; ') || whole).replace(/^#+ /, ''), LONGEST_SUBJECT);
    const lines = tasks.map(({ id, title }) => `Task ${id}: ${(0, text_js_1.oneLine)((0, text_js_1.inert)(title), 300)}`);
    return `${subject}\n\n${[...lines, `Ralph loop ${loop.id}, iteration ${loop.iteration}.`].join('\n')}\n`;
}
