"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stage = void 0;
exports.commitWork = commitWork;
exports.runningHooks = runningHooks;
exports.commitFailed = commitFailed;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const site_js_1 = require("../checks/site.js");
const branch_js_1 = require("../git/branch.js");
const commit_js_1 = require("../git/commit.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const gate_js_1 = require("../loop/gate.js");
const openings_js_1 = require("../sandbox/openings.js");
const activity_js_1 = require("../store/activity.js");
const gate_state_js_1 = require("../store/gate-state.js");
const left_out_js_1 = require("./left-out.js");
const whose_js_1 = require("./whose.js");
exports.stage = {
    options: ['commit'],
    slow: true,
    prepare,
    rules,
};
const state = (0, gate_state_js_1.gateState)('commit', (z) => z.object({ subjects: z.array(z.string()) }), { subjects: [] });
const BEYOND_THE_AGENT = /^(?:error: (?:gpg failed|.*Couldn't (?:load|sign))|fatal: (?:failed to write commit object|cannot lock ref|unable to auto-detect email))|No space left on device/m;
async function commitWork(context, message, ownFiles, amends = false) {
    const files = await context.snapshot();
    const { loop, start } = context;
    if (!files || !start)
        throw new Error('the files could not be compared with those at the start');
    context.ensureWanted();
    const filter = new left_out_js_1.CommitFilter(loop);
    const request = {
        from: start.tree,
        to: files.tree,
        head: start.head,
        message,
        shared: loop.worker && ownFiles,
        staysOut: filter.staysOut,
        isAgents: new whose_js_1.Authors(loop).hasStored,
    };
    const { leftOut, refusal } = await runningHooks(context, (running) => (0, commit_js_1.commitChange)(loop, { ...request, running: { ...running, amends } }));
    const after = (await context.snapshot(true));
    const { last } = loop.work;
    if (last)
        context.remember({ work: { last: { ...last, snapshot: after } } });
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const work = new Set([
        ...(await (0, diff_js_1.pathsBetween)(shadow, start.tree, files.tree)),
        ...(await (0, diff_js_1.pathsBetween)(shadow, context.start.tree, after.tree)),
    ]);
    const isReworked = (await (0, diff_js_1.pathsBetween)(shadow, files.tree, after.tree)).some((path) => work.has(path));
    if (refusal && BEYOND_THE_AGENT.test(refusal)) {
        const detail = `Git cannot commit: ${(0, text_js_1.oneLine)((0, text_js_1.usefulEnd)(refusal), 400)} Mend that, and resume.`;
        return { kind: 'pause', reason: 'gate-error', detail };
    }
    const hidden = refusal ? await hiddenFromHooks(loop, refusal) : [];
    if (hidden.length > 0) {
        const detail = `A git hook needs a file that the sandbox hides. Resume with ${hidden.slice(0, 3).map(openings_js_1.asOpenFlag).join(' ')}`;
        return { kind: 'pause', reason: 'gate-error', detail };
    }
    if (refusal)
        return { ...commitFailed(refusal), isReworked };
    const mixed = leftOut.filter((file) => !ownFiles.map(run_js_1.readable).includes(file));
    const notices = [...filter.notices];
    if (mixed.length > 0) {
        notices.push(`Not committed, since the work in them is mixed with your own uncommitted edits: ${(0, text_js_1.firstFew)(mixed, 10).join(', ')}`);
    }
    if (!amends)
        for (const notice of notices)
            context.tell(notice);
    const earlierHead = context.moment === 'claim' ? loop.work.base?.head : start.head;
    return {
        ...(0, gate_js_1.pass)(after.head && after.head !== earlierHead ? after.head.slice(0, 7) : 'nothing to commit'),
        isReworked,
    };
}
async function hiddenFromHooks(loop, refusal) {
    if (!loop.sandbox || !/No such file|not found|cannot open/i.test(refusal))
        return [];
    const folder = await (0, run_js_1.hooksFolderOf)(loop.folder);
    const named = (0, locate_js_1.namesIn)(folder)
        .map((name) => (0, node_path_1.join)(folder, name))
        .filter((hook) => refusal.includes(hook) && (0, node_fs_1.existsSync)(hook));
    const linked = named.filter((hook) => (0, node_fs_1.lstatSync)(hook).isSymbolicLink()).map((hook) => (0, node_fs_1.realpathSync)(hook));
    return (0, openings_js_1.hiddenPathsIn)(loop, [refusal, ...linked].join('\n'));
}
function runningHooks(context, run) {
    const { signal, onSpawn } = context.supervision(0);
    return (0, activity_js_1.asSpan)(context.loop, 'check', () => (0, site_js_1.withHooks)(context.loop, (how) => run({ ...how, signal, onSpawn })));
}
function commitFailed(printed) {
    const output = (0, text_js_1.usefulEnd)(printed);
    const lines = output.split('\n').filter((line) => line.trim() && !line.startsWith('husky - '));
    const reason = (0, text_js_1.oneLine)(lines.find((line) => /[✖✗×]|error|fail|must|may not/i.test(line)) ?? lines.at(-1) ?? '', 120);
    const feedback = `Not done: the work could not be committed. Fix the cause. If it is the message, give another in <commit>message</commit>.\n${(0, text_js_1.quoted)(output)}`;
    return { ...(0, gate_js_1.fail)(reason ? `the commit failed: ${reason}` : 'the commit failed', feedback), output };
}
function rules(loop) {
    const { subjects } = state.of(loop);
    const style = subjects.length > 0
        ? ` Follow the style of this repository's recent subjects:\n${(0, text_js_1.quoted)(subjects.join('\n'))}`
        : '';
    return [
        `Ralph commits the work once it passes, so you need not. Word that commit in your final reply, as <commit>message</commit>.${style}`,
    ];
}
async function prepare(loop) {
    const repository = (0, locate_js_1.repositoryOf)(loop.folder);
    if (!repository || !loop.work.base)
        throw new errors_js_1.Refusal('--commit needs a git repository. Run git init first.');
    await (0, branch_js_1.ensureAtRest)(repository);
    await (0, commit_js_1.ensureIdentity)(loop.folder);
    await (0, commit_js_1.ensureCanSign)(loop.folder);
    const subjects = (await (0, commit_js_1.recentSubjects)(loop.folder)).map((subject) => (0, text_js_1.oneLine)((0, text_js_1.inert)(subject), 100));
    return { changes: state.set(loop, { subjects }) };
}
