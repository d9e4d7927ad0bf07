"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.worklist = void 0;
exports.acceptPlanEdits = acceptPlanEdits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const run_js_1 = require("../../git/run.js");
const gate_js_1 = require("../../loop/gate.js");
const loop_js_1 = require("../../loop/loop.js");
const plan_js_1 = require("../../loop/plan.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const tasks_js_1 = require("../../loop/tasks.js");
const agenda_js_1 = require("./agenda.js");
const choice_js_1 = require("./choice.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const parking_js_1 = require("./parking.js");
const read_js_1 = require("./read.js");
exports.worklist = {
    prepare,
    judge,
    survey,
    agenda: agenda_js_1.agenda,
    recordPlanChanges,
    ownFiles,
    conclude: parking_js_1.parkIfStuck,
    afterMove,
};
async function prepare(loop, { before }) {
    const plan = (0, read_js_1.planOf)(loop);
    ensureWorkable(loop, plan);
    (0, items_js_1.startItems)(loop, plan);
    (0, outline_js_1.startOutline)(loop, plan, before?.settings.plan !== loop.settings.plan);
    const changes = { tasks: { chosen: (0, choice_js_1.chooseTasks)(loop) } };
    const tasks = (0, outline_js_1.tasksOf)((0, loop_js_1.update)(loop, changes));
    const workload = tasks.filter(tasks_js_1.isLeft).length;
    const first = (0, tasks_js_1.nextTask)(tasks);
    const whose = changes.tasks.chosen ? 'This loop takes' : 'The plan has';
    const notices = first ? [`${whose} ${(0, text_js_1.plural)(workload, 'open task')}. First: ${(0, text_js_1.oneLine)(first.title, 70)}`] : [];
    for (const remark of [plan.notice, plan.passedOver?.()])
        if (remark)
            notices.push(remark);
    return { workload, changes, notices };
}
function ensureWorkable(loop, plan) {
    const name = `The plan ${(0, read_js_1.planFileOf)(loop)}`;
    if (plan.tasks.length === 0)
        throw new errors_js_1.Refusal(`${name} has no tasks. Write each as a box: - [ ] what to do`);
    const open = plan.tasks.filter(plan_js_1.isOpenTask);
    if (loop.settings.completion_promise === null && open.some(({ howToMark }) => !howToMark)) {
        throw new errors_js_1.Refusal(`${name} has tasks with no box to tick, which only a promise can finish. Leave out --no-completion-promise.`);
    }
    if (loop.iteration > 0)
        return;
    if (open.length === 0 && loop.settings.task.length === 0) {
        const why = plan.tasks.every(plan_js_1.isDone) ? 'every item is ticked' : 'only optional tasks are open';
        throw new errors_js_1.Refusal(`${name} is done already: ${why}. ${plan.passedOver?.() ?? 'Add what is left to do.'}`);
    }
    if (holdsPromise(loop, plan)) {
        throw new errors_js_1.Refusal(`${name} is done already: it holds the promise on a line of its own. Remove that line, or add what is left to do.`);
    }
}
async function judge(context) {
    const { loop } = context;
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, gate_js_1.retry)('the plan cannot be read');
    const deleted = (0, items_js_1.noteDeletions)(loop, plan);
    if (deleted.length > 0) {
        const feedback = `Open items are gone from ${(0, read_js_1.planFileOf)(loop)}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
        return (0, gate_js_1.retry)(`${(0, text_js_1.plural)(deleted.length, 'open item')} deleted from the plan`, `${feedback}\n${(0, text_js_1.bullets)(deleted, 20)}`);
    }
    const tasks = (0, outline_js_1.refreshOutline)(loop, plan);
    storeReopened(context, tasks);
    const claimed = (0, tasks_js_1.claimedTasks)(loop, tasks);
    const titles = claimed.map((task) => plan.tasks[tasks.indexOf(task)]?.title ?? task.title);
    const { done, total } = countItems(plan, tasks);
    const open = (0, text_js_1.plural)(total - done, 'item');
    if (tasks.filter(tasks_js_1.isLeft).every((task) => claimed.includes(task))) {
        return { ...(0, gate_js_1.pass)(describeWhole(loop, tasks, total)), reason: 'checklist' };
    }
    if (!loop.worker && holdsPromise(loop, plan))
        return { ...(0, gate_js_1.pass)(`the plan holds the promise, with ${open} open`), reason: 'promise' };
    if (claimed.length > 0)
        return { ...(0, gate_js_1.pass)(`ticked: ${(0, text_js_1.firstFew)(titles, 3).join('; ')}`), tasks: titles };
    if (loop.work.signal.kind !== 'promise')
        return (0, gate_js_1.retry)('');
    return (0, gate_js_1.retry)(`a promise with ${open} open`, 'Your promise was refused, because the plan still has open items.');
}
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
function recordPlanChanges(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return;
    (0, items_js_1.noteDeletions)(loop, plan);
    (0, outline_js_1.refreshOutline)(loop, plan);
}
function afterMove(loop) {
    (0, parking_js_1.reopenSetAside)(loop);
    recordPlanChanges(loop);
}
function acceptPlanEdits(loop, stoppedAt) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return [];
    if ((0, loop_js_1.isCutShort)(loop) && (0, node_fs_1.statSync)((0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop))).mtimeMs <= stoppedAt)
        return [];
    const gone = (0, items_js_1.acceptItems)(loop, plan);
    (0, outline_js_1.refreshOutline)(loop, plan);
    return gone.length > 0 ? [`Gone from the plan, which is taken for your edit: ${(0, text_js_1.firstFew)(gone, 5).join('; ')}`] : [];
}
function survey(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return { mark: plan.message };
    const hasRecords = plan.tasks.some(({ howToMark }) => !howToMark);
    return { mark: plan.source, plan: countItems(plan, hasRecords ? (0, outline_js_1.tasksOf)(loop) : []) };
}
function countItems(plan, tasks) {
    const items = (0, plan_js_1.itemsOf)(plan);
    const recorded = tasks.filter(({ marks, status }) => !marks && status === 'done');
    return { done: items.filter(({ done }) => done).length + recorded.length, total: items.length };
}
function ownFiles(loop) {
    const path = (0, node_path_1.relative)((0, locate_js_1.treeOf)(loop.folder), (0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop)));
    return [(0, run_js_1.rawPath)(path.replaceAll('\\', '/'))];
}
const holdsPromise = ({ settings }, plan) => settings.completion_promise !== null && plan.promises.includes(settings.completion_promise);
