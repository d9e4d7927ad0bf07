"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.skippedTask = skippedTask;
exports.beginTask = beginTask;
const text_js_1 = require("../../base/text.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const good_js_1 = require("../../steps/good.js");
const move_js_1 = require("../../steps/move.js");
const driven_js_1 = require("../../store/driven.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
async function skippedTask({ status, tasks: { current, skipped } }) {
    if (status !== 'running' || current === null || !skipped.includes(current))
        return undefined;
    const changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
    return { task: current, notice: 'The task that was under way is skipped.', changes };
}
async function beginTask(loop, key) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const next = loop.worker ? tasks.find((each) => each.key === key) : (0, tasks_js_1.nextTask)(tasks);
    const task = (0, tasks_js_1.currentTask)(loop, tasks) ? undefined : next;
    if (!task)
        return loop;
    const back = task.work && (await (0, move_js_1.planBringBack)(loop, task.work, (0, read_js_1.planPathsOf)(loop)));
    const marked = task.marks?.count ?? 0;
    return (0, driven_js_1.whileDriving)(loop, (now) => {
        const began = now.iteration + 1;
        const open = (0, tasks_js_1.withTask)((0, good_js_1.withFirstGood)(now), task.key, {
            status: 'open',
            idle: 0,
            marked,
            marked_before: marked,
            began,
        });
        const begun = (0, loop_js_1.update)(open, { tasks: { current: task.key }, work: { step: back?.move ?? null } });
        return (0, transitions_js_1.withFeedback)(begun, returnNote(loop, task, back?.conflicts ?? []));
    });
}
function returnNote({ id }, task, conflicts) {
    if (!task.parked_as)
        return [];
    const lines = [
        task.parked_as === 'blocked'
            ? 'This task was blocked before, and the person has resumed the loop. See whether the obstacle is gone.'
            : 'This task was parked before. Take another approach than the one that failed.',
    ];
    if (task.work)
        lines.push('Its earlier changes are back in the files.');
    if (conflicts.length > 0) {
        const names = (0, text_js_1.firstFew)(conflicts, 10).join(', ');
        lines.push(`Those to ${names} are not, since other work has changed the same lines. They are in: ralph diff ${id} ${task.work?.name}`);
    }
    return [`${lines.join(' ')} It ended with:\n${(0, text_js_1.quoted)(task.failure || task.note)}`];
}
