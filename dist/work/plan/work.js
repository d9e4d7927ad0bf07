"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.work = void 0;
exports.acceptPlanEdits = acceptPlanEdits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const loop_js_1 = require("../../loop/loop.js");
const plan_js_1 = require("../../loop/plan.js");
const tasks_js_1 = require("../../loop/tasks.js");
const agenda_js_1 = require("./agenda.js");
const begin_js_1 = require("./begin.js");
const claim_js_1 = require("./claim.js");
const decide_js_1 = require("./decide.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
const rewind_js_1 = require("./rewind.js");
exports.work = {
    options: ['plan', 'task'],
    prepare,
    claim: claim_js_1.claim,
    stateOf,
    decide: decide_js_1.decide,
    agenda: agenda_js_1.agenda,
    survey,
    ownFiles: read_js_1.planPathsOf,
    isClaimDue: claim_js_1.isClaimDue,
    begin: async (loop) => (0, begin_js_1.takeGuidance)(await (0, begin_js_1.beginTask)((0, claim_js_1.isPlanGone)(loop) ? await (0, claim_js_1.withPlanBack)(loop) : loop)),
    recordChanges,
    abandoned: begin_js_1.abandonedTask,
    afterMove,
    isJudgedAtResume: async (loop) => hasNewMarks(loop) || onlyWaitsForReplies(loop),
    afterRewind: rewind_js_1.afterRewind,
};
async function prepare(loop, { before }) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        throw new errors_js_1.Refusal(`${plan.message} ${adviceOn(loop)}`);
    ensureWorkable(loop, plan);
    (0, items_js_1.startItems)(loop, plan);
    (0, outline_js_1.startOutline)(loop, plan, before?.settings.plan !== loop.settings.plan);
    const changes = { tasks: { chosen: chooseTasks(loop) } };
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
    const unaccounted = loop.iteration === 0 && plan.unaccounted?.();
    if (unaccounted)
        throw new errors_js_1.Refusal(`${name} cannot be read whole. ${unaccounted}\n${adviceOn(loop)}`);
    if (plan.tasks.length === 0)
        throw new errors_js_1.Refusal(`${name} has no tasks. Write each as a box: - [ ] what to do\n${adviceOn(loop)}`);
    if (plan.tag && loop.settings.parallel > 1) {
        throw new errors_js_1.Refusal(`Workers cannot follow Task Master's tag ${plan.tag}. Leave out --parallel, or move its tasks to master.`);
    }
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
    if ((0, claim_js_1.holdsPromise)(loop, plan)) {
        throw new errors_js_1.Refusal(`${name} is done already: it holds the promise on a line of its own. Remove that line, or add what is left to do.`);
    }
}
function adviceOn(loop) {
    const file = (0, read_js_1.planFileOf)(loop);
    if (!(0, claim_js_1.isPlanGone)(loop))
        return `Or have it rewritten as a plain plan: ralph plan --prompt-file ${file}`;
    return file.includes('.beads') ? `Beads writes it only when asked: bd export -o ${file}` : '';
}
function stateOf({ loop }) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    const isDamaged = plan instanceof errors_js_1.Refusal || items_js_1.seenItems.read(loop).deleted.length > 0;
    return { loop, tasks: isDamaged ? undefined : (0, outline_js_1.refreshOutline)(loop, plan) };
}
function recordChanges(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return;
    (0, items_js_1.noteDeletions)(loop, plan);
    (0, outline_js_1.refreshOutline)(loop, plan);
}
function afterMove(loop, { kind }) {
    if (kind === 'set-aside')
        (0, rewind_js_1.reopenSetAside)(loop);
    recordChanges(loop);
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
    return { mark: plan.source, plan: (0, claim_js_1.countItems)(plan, hasRecords ? (0, outline_js_1.tasksOf)(loop) : []) };
}
const onlyWaitsForReplies = (loop) => (0, tasks_js_1.asksOnIssues)(loop) && !loop.parallel && !(0, tasks_js_1.nextTask)((0, outline_js_1.tasksOf)(loop));
function hasNewMarks(loop) {
    if (loop.phase !== 'between' || loop.messages.guidance.length > 0)
        return false;
    return (0, tasks_js_1.readyTasks)((0, outline_js_1.tasksOf)(loop)).some(({ marks, marked, began }) => began > 0 && marks?.all && marks.count > marked);
}
function chooseTasks(loop) {
    const names = loop.settings.task;
    if (names.length === 0)
        return undefined;
    const tasks = (0, outline_js_1.tasksOf)((0, loop_js_1.update)(loop, { tasks: { chosen: undefined } }));
    const chosen = names.map((name) => (0, tasks_js_1.taskIn)(tasks, name));
    if (loop.iteration === 0 && chosen.every(({ status }) => status === 'done')) {
        throw new errors_js_1.Refusal(`What --task names is done already: ${idsOf(chosen).join(', ')}. Name an open task.`);
    }
    ensureNeedsAreMet(chosen, tasks);
    const current = (0, tasks_js_1.currentTask)(loop, tasks);
    if (current?.status === 'open' && !chosen.includes(current)) {
        throw new errors_js_1.Refusal(`Task ${current.id} is under way, and its changes are in the files. Add --task ${current.id}, or give it up: ralph skip ${loop.id} ${current.id}`);
    }
    return chosen.map(({ key }) => key);
}
function ensureNeedsAreMet(chosen, tasks) {
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    for (const task of chosen.filter(({ status }) => status !== 'done')) {
        const missing = idsOf(waiting(task).filter((need) => !chosen.includes(need)));
        if (missing.length === 0)
            continue;
        const flags = missing.map((id) => `--task ${id}`).join(' ');
        throw new errors_js_1.Refusal(`Task ${task.id} needs task ${missing.join(', ')} to be done first. Add ${flags}`);
    }
}
const idsOf = (tasks) => tasks.map(({ id }) => id);
