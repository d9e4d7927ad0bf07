"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parkIfStuck = parkIfStuck;
exports.whatIsLeft = whatIsLeft;
exports.reopenSetAside = reopenSetAside;
const errors_js_1 = require("../../base/errors.js");
const excerpt_js_1 = require("../../base/excerpt.js");
const text_js_1 = require("../../base/text.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const task_name_js_1 = require("../../loop/task-name.js");
const tasks_js_1 = require("../../loop/tasks.js");
const mark_js_1 = require("../../plans/mark.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
const MOST_BLOCKED = 3;
async function parkIfStuck(context, result) {
    const { loop } = context;
    const isBlocked = result.kind === 'pause' && loop.work.signal.kind === 'blocked';
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal || items_js_1.seenItems.read(loop).deleted.length > 0)
        return result;
    if (result.kind !== 'retry' && !isBlocked)
        return result;
    const tasks = (0, outline_js_1.refreshOutline)(loop, plan);
    const task = (0, tasks_js_1.currentTask)(loop, tasks);
    if (!task)
        return pauseIfNoneIsReady(tasks, result);
    if (loop.work.signal.kind === 'blocked')
        return afterBlock(loop, tasks, task, loop.work.signal.text, result);
    return afterAttempt(loop, tasks, task, result);
}
function afterBlock(loop, tasks, task, question, result) {
    const record = {
        status: 'parked',
        parked_as: 'blocked',
        note: question,
        failure: question,
        marked: task.marks?.count ?? 0,
    };
    const inARow = loop.tasks.blocked_in_a_row + 1;
    const blocked = (0, loop_js_1.update)((0, tasks_js_1.withTask)(loop, task.key, record), { tasks: { blocked_in_a_row: inARow } });
    const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
    const next = (0, tasks_js_1.nextTask)(after);
    if (next && inARow < MOST_BLOCKED)
        return park(blocked, task, next, result);
    const lead = next ? `${inARow} tasks in a row are blocked, which suggests a shared cause.\n` : '';
    const isAlone = after.filter(tasks_js_1.isLeft).length === 1;
    return { ...result, detail: isAlone ? result.detail : lead + whatIsLeft(after), changes: merged(result, blocked) };
}
function afterAttempt(loop, tasks, task, result) {
    const marked = task.marks?.count ?? 0;
    const hasMoved = marked > task.marked && !result.detail;
    const idle = hasMoved ? 0 : task.idle + 1;
    const feedback = result.kind === 'retry' ? result.feedback.join('\n') : '';
    const failure = result.detail ? (0, excerpt_js_1.clipMiddle)(feedback, 1500) : task.failure;
    const why = result.detail ? (0, text_js_1.oneLine)(result.detail, 200) : task.why;
    const tried = (0, tasks_js_1.withTask)(loop, task.key, { idle, marked: Math.max(marked, task.marked), failure, why });
    const { attempts } = loop.settings;
    const next = (0, tasks_js_1.readyTasks)(tasks).find((other) => other !== task);
    const isStuck = attempts > 0 && idle >= attempts && next !== undefined && !(0, limits_js_1.limitReached)(loop);
    const isLastTry = task.parked_as === 'stuck' && ((0, limits_js_1.limitReached)(loop) !== undefined || (0, limits_js_1.hasStalled)(loop));
    if (!isStuck && !isLastTry)
        return { ...result, changes: merged(result, tried) };
    const note = `Not done after ${(0, text_js_1.plural)(task.iterations, 'iteration')}${why ? `: ${why}` : '.'}`;
    const stuck = (0, tasks_js_1.withTask)(tried, task.key, { status: 'parked', parked_as: 'stuck', note });
    return park((0, loop_js_1.update)(stuck, { tasks: { blocked_in_a_row: 0 } }), task, next, result);
}
function park(loop, task, next, result) {
    const { note } = loop.tasks.records[task.key];
    const unchanged = next?.status === 'open' ? 0 : loop.work.unchanged;
    const changes = { ...merged(result, (0, loop_js_1.update)(loop, { tasks: { current: null } })), work: { unchanged } };
    const setAside = {
        notice: `Parked task ${task.id}, "${(0, text_js_1.oneLine)((0, task_name_js_1.bareTitle)(task), 80)}": ${(0, text_js_1.oneLine)(note, 300)}`,
        task: task.key,
    };
    return { kind: 'retry', detail: '', feedback: [], changes, setAside };
}
function pauseIfNoneIsReady(tasks, result) {
    if (result.kind !== 'retry' || (0, tasks_js_1.nextTask)(tasks) || !tasks.some(tasks_js_1.isLeft))
        return result;
    return { kind: 'pause', reason: 'blocked', detail: whatIsLeft(tasks), feedback: [], changes: result.changes };
}
function whatIsLeft(tasks) {
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    const lines = tasks.filter(tasks_js_1.isLeft).flatMap((task) => {
        const name = `Task ${task.id}, "${(0, text_js_1.oneLine)((0, task_name_js_1.bareTitle)(task), 80)}"`;
        if (task.status === 'parked' && task.parked_as === 'blocked')
            return `${name}: ${(0, text_js_1.oneLine)(task.note, 1000)}`;
        const skipped = waiting(task).find(({ status }) => status === 'skipped');
        return skipped
            ? `${name} needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`
            : [];
    });
    return `The agent is blocked:\n${(0, text_js_1.bullets)(lines, 20)}`;
}
const merged = (result, loop) => ({ ...result.changes, ...(0, tasks_js_1.taskChanges)(loop) });
function reopenSetAside(loop) {
    if (loop.work.move?.isReturn || (0, read_js_1.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return;
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const isHalfMarked = (task) => task.began > 0 && task.status !== 'done' && (task.marks?.count ?? 0) > (task.marked_before ?? 0);
    for (const { id, givenItems } of new Set([...(0, tasks_js_1.claimedTasks)(loop, tasks), ...tasks.filter(isHalfMarked)])) {
        (0, mark_js_1.markTaskInFile)(loop.folder, (0, read_js_1.planFileOf)(loop), id, { keep: givenItems });
    }
}
