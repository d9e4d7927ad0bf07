"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.dropSkippedTask = dropSkippedTask;
exports.beginTask = beginTask;
const text_js_1 = require("../base/text.js");
const keep_js_1 = require("../gates/keep.js");
const outline_js_1 = require("../gates/plan/outline.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const transitions_js_1 = require("../loop/transitions.js");
const driver_js_1 = require("./driver.js");
const steps_js_1 = require("./steps.js");
async function dropSkippedTask(loop) {
    const { current, skipped } = loop.tasks;
    if (current === null || !skipped.includes(current))
        return loop;
    const setAside = await (0, steps_js_1.settingAside)(loop, { task: current, notice: 'The task that was under way is skipped.' });
    const changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
    return (0, steps_js_1.makeMove)((0, driver_js_1.whileDriving)(loop, (now) => (0, loop_js_1.update)(setAside(now), changes)));
}
async function beginTask(loop, key) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const next = loop.worker ? tasks.find((each) => each.key === key) : (0, tasks_js_1.nextTask)(tasks);
    const task = (0, tasks_js_1.currentTask)(loop, tasks) ? undefined : next;
    if (!task)
        return loop;
    const { move = null, conflicts = [] } = task.work ? await (0, steps_js_1.planBringBack)(loop, task.work) : {};
    const marked = task.marks?.count ?? 0;
    const good = loop.work.good ?? (0, keep_js_1.goodFiles)(loop, (0, loop_js_1.latestSnapshot)(loop));
    const begun = (0, driver_js_1.whileDriving)(loop, (now) => {
        const open = (0, tasks_js_1.withTask)(now, task.key, {
            status: 'open',
            idle: 0,
            marked,
            marked_before: marked,
            began: now.iteration + 1,
        });
        return (0, transitions_js_1.withFeedback)((0, loop_js_1.update)(open, { tasks: { current: task.key }, work: { good, move } }), returnNote(loop, task, conflicts));
    });
    return (0, steps_js_1.makeMove)(begun);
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
