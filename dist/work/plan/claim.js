"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isPlanGone = exports.holdsPromise = void 0;
exports.claim = claim;
exports.isClaimDue = isClaimDue;
exports.countItems = countItems;
exports.withPlanBack = withPlanBack;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const columns_js_1 = require("../../base/columns.js");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const text_js_1 = require("../../base/text.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const changes_js_1 = require("../../guard/changes.js");
const commit_message_js_1 = require("../../loop/commit-message.js");
const plan_js_1 = require("../../loop/plan.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const driven_js_1 = require("../../store/driven.js");
const decide_js_1 = require("../decide.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
const MOST_CRITERIA = 60;
async function claim(context) {
    const moved = (0, exports.isPlanGone)(context.loop) && (await filedAwayAs(context, await context.snapshot()));
    if (moved)
        context.remember({ settings: { plan: moved } });
    const { loop } = context;
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, decide_js_1.untrue)('the plan cannot be read');
    const deleted = (0, items_js_1.noteDeletions)(loop, plan);
    if (deleted.length > 0) {
        const feedback = `Open items are gone from ${(0, read_js_1.planFileOf)(loop)}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
        return (0, decide_js_1.untrue)(`${(0, text_js_1.plural)(deleted.length, 'open item')} deleted from the plan`, `${feedback}\n${(0, text_js_1.bullets)(deleted, 20)}`);
    }
    const tasks = (0, outline_js_1.refreshOutline)(loop, plan);
    storeReopened(context, tasks);
    const claimed = (0, tasks_js_1.claimedTasks)(loop, tasks);
    const left = tasks.filter((task) => (0, tasks_js_1.isLeft)(task) && !claimed.includes(task));
    if (claimed.length > 0) {
        const titles = claimed.map((task) => plan.tasks[tasks.indexOf(task)]?.title ?? task.title);
        return {
            kind: 'task',
            detail: `ticked: ${(0, text_js_1.firstFew)(titles, 3).join('; ')}`,
            tasks: claimed,
            isLast: left.length === 0,
        };
    }
    const { done, total } = countItems(plan, tasks);
    const open = (0, text_js_1.plural)(total - done, 'item');
    const whole = { kind: 'whole', ...forPullRequest(loop, tasks), ...forReviewer(plan, tasks) };
    if (left.length === 0)
        return { ...whole, detail: describeWhole(loop, tasks, total), reason: 'checklist' };
    if (endsEarly(loop, plan)) {
        const openTasks = left.map(({ title }) => title);
        return { ...whole, detail: `the plan holds the promise, with ${open} open`, reason: 'promise', openTasks };
    }
    if (loop.work.signal.kind !== 'promise')
        return (0, decide_js_1.nothing)();
    return (0, decide_js_1.untrue)(`a promise with ${open} open`, 'Your promise was refused, because the plan still has open items.');
}
function isClaimDue(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal || loop.messages.guidance.length > 0)
        return false;
    return loop.tasks.current === null && (endsEarly(loop, plan) || !(0, outline_js_1.tasksOf)(loop).some(tasks_js_1.isLeft));
}
function countItems(plan, tasks) {
    const items = (0, plan_js_1.itemsOf)(plan);
    const recorded = tasks.filter(({ marks, status }) => !marks && status === 'done');
    return { done: items.filter(({ done }) => done).length + recorded.length, total: items.length };
}
const holdsPromise = ({ settings }, plan) => settings.completion_promise !== null && plan.promises.includes(settings.completion_promise);
exports.holdsPromise = holdsPromise;
const endsEarly = (loop, plan) => !loop.worker && (0, exports.holdsPromise)(loop, plan);
function storeReopened(context, tasks) {
    if (context.loop.worker)
        return;
    const reopened = (0, restore_point_js_1.withUntickedOpen)(context.loop, tasks);
    if (reopened !== context.loop)
        context.remember((0, tasks_js_1.taskChanges)(reopened));
}
function describeWhole(loop, tasks, items) {
    const skipped = tasks.filter(({ status }) => status === 'skipped').length;
    const every = loop.tasks.chosen ? 'every task that --task names' : 'every task';
    if (skipped > 0)
        return `${every} ticked but ${skipped} skipped`;
    return loop.tasks.chosen ? `${every} ticked` : `all ${(0, text_js_1.plural)(items, 'item')} ticked`;
}
function forPullRequest(loop, tasks) {
    const rows = tasks.map(({ id, title, status, required, commit }) => [
        (0, text_js_1.oneLine)(id, 24),
        status === 'open' && !required ? 'skipped' : status,
        commit?.slice(0, 7) ?? '-',
        (0, text_js_1.oneLine)(title, 72),
    ]);
    const chosen = tasks.filter(({ key }) => loop.tasks.chosen?.includes(key));
    const closed = (0, tasks_js_1.issuesAmong)(loop, tasks).filter(({ status }) => status === 'done');
    const closing = closed.length > 0 ? [closed.map(({ id }) => `Closes #${id}`).join('\n')] : [];
    return {
        title: loop.issues ? (0, commit_message_js_1.closingNothing)(closed.map(tasks_js_1.bareTitle).join('; ')) : chosen.map(({ title }) => title).join('; '),
        sections: [`## Tasks\n${(0, text_js_1.quoted)((0, text_js_1.clip)((0, text_js_1.inert)((0, columns_js_1.columns)(rows).join('\n')), 20_000))}`, ...closing],
    };
}
function forReviewer(plan, views) {
    const done = plan.tasks.flatMap((task, index) => {
        const view = views[index];
        if (view?.status !== 'done' || view.given)
            return [];
        const points = task.criteria.length > 0 ? task.criteria : (0, plan_js_1.decidingItems)(task).map(({ text }) => text);
        return { name: `Task ${view.id}`, points: points.map((point) => (0, text_js_1.oneLine)(point, 400)), by: view.shown?.by ?? [] };
    });
    const each = done.flatMap(({ name, points }) => points.map((point) => `${name}: ${point}`));
    return {
        criteria: each.length <= MOST_CRITERIA ? each : done.map(({ name, points }) => `${name}: ${points.join('; ')}`),
        shown: done.map(({ name, by }) => `${name}: ${(0, text_js_1.firstFew)(by, 5).join('; ') || 'none'}`),
    };
}
const isPlanGone = (loop) => !(0, node_fs_1.existsSync)((0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop)));
exports.isPlanGone = isPlanGone;
async function filedAwayAs({ loop, start }, now) {
    const left = (0, outline_js_1.tasksOf)(loop).filter(tasks_js_1.isLeft);
    if (!start || !now || loop.worker || left.some(({ key }) => key !== loop.tasks.current))
        return undefined;
    const added = (await (0, changes_js_1.localChanges)(loop, start.tree, now.tree, false)).filter(({ status }) => status === 'A');
    const titles = (0, outline_js_1.tasksOf)(loop).map(({ title }) => title);
    const isThePlan = (file) => {
        const plan = (0, node_path_1.extname)(file) === (0, node_path_1.extname)((0, read_js_1.planFileOf)(loop)) && (0, read_js_1.tryReadPlan)(loop.folder, file);
        return (plan &&
            !(plan instanceof errors_js_1.Refusal) &&
            (0, plan_js_1.unpaired)(titles, plan.tasks.map(({ title }) => title)).gone.length === 0);
    };
    return added.map(({ local }) => local).find(isThePlan);
}
async function withPlanBack(loop) {
    const [path = ''] = (0, read_js_1.planPathsOf)(loop);
    const trees = [loop.work.good, loop.work.base].flatMap((files) => files?.tree ?? []);
    const names = trees.map((tree) => `${tree}:${(0, run_js_1.readable)(path)}`);
    const blobs = names.length > 0 && !path.startsWith('..') ? await (0, diff_js_1.readBlobs)((0, shadow_js_1.shadowOf)(loop), names) : undefined;
    const bytes = names.map((name) => blobs?.get(name)).find(Boolean);
    if (!bytes)
        return loop;
    (0, files_js_1.writeAtomically)((0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop)), bytes);
    const news = `${(0, read_js_1.planFileOf)(loop)} was gone, and Ralph has put it back as it was before this task.`;
    return (0, driven_js_1.whileDriving)(loop, (now) => (0, transitions_js_1.withNotices)((0, transitions_js_1.withFeedback)(now, [`${news} Leave it in its place.`]), [news]));
}
