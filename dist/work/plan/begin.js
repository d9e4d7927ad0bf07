"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.abandonedTask = abandonedTask;
exports.beginTask = beginTask;
exports.takeGuidance = takeGuidance;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const diff_js_1 = require("../../git/diff.js");
const shadow_js_1 = require("../../git/shadow.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const good_js_1 = require("../../steps/good.js");
const move_js_1 = require("../../steps/move.js");
const activity_js_1 = require("../../store/activity.js");
const driven_js_1 = require("../../store/driven.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
const rewind_js_1 = require("./rewind.js");
const MOST_GUIDANCE = 5;
const LONGEST_PATCH = 8000;
async function abandonedTask(loop) {
    const { current } = loop.tasks;
    const why = loop.status === 'running' && current !== null && whyAbandoned(loop, current);
    if (!why)
        return undefined;
    const changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
    return { task: current, notice: `The task that was under way ${why}.`, changes };
}
function whyAbandoned(loop, key) {
    if (loop.tasks.skipped.includes(key))
        return 'is skipped';
    if (!loop.issues || loop.worker)
        return undefined;
    if (!loop.issues.numbers.includes((0, tasks_js_1.taskIdOf)(loop, key) ?? ''))
        return 'is no longer among the issues';
    return loop.tasks.records[key]?.status === 'parked' && !loop.tasks.steered[key] ? 'waits for its answer' : undefined;
}
async function beginTask(loop, key) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const next = loop.worker ? tasks.find((each) => each.key === key) : (0, tasks_js_1.nextTask)(tasks);
    const task = (0, tasks_js_1.currentTask)(loop, tasks) ? undefined : next;
    if (!task)
        return loop;
    const record = loop.tasks.records[task.key];
    const kept = record?.status === 'done' ? task.work : undefined;
    const back = task.work && !kept ? await (0, move_js_1.planBringBack)(loop, task.work, (0, read_js_1.planPathsOf)(loop)) : undefined;
    const news = kept ? await sentBackNote(loop, kept) : returnNote(loop, task, back?.conflicts ?? []);
    const isSentBack = kept || (loop.worker && task.earlier?.length);
    const marked = (isSentBack ? unmark(loop, task) : task).marks?.count ?? 0;
    return (0, driven_js_1.whileDriving)(loop, (now) => {
        const open = (0, tasks_js_1.withTask)((0, good_js_1.withFirstGood)(now), task.key, {
            id: task.id,
            status: 'open',
            idle: 0,
            marked,
            marked_before: marked,
            began: now.iteration + 1,
            ...(kept && { earlier: (0, tasks_js_1.keptOf)(record), work: undefined, shown: undefined }),
        });
        const begun = (0, loop_js_1.update)(open, { tasks: { current: task.key }, work: { step: back?.move ?? null } });
        return (0, transitions_js_1.withFeedback)(begun, news);
    });
}
function unmark(loop, task) {
    if (!task.marks?.all || (0, read_js_1.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return task;
    const now = Date.now();
    (0, activity_js_1.recordSpans)(loop, [{ id: `unmark-${now}`, kind: 'tool', from: now, to: now, files: [(0, read_js_1.planFileOf)(loop)] }]);
    (0, rewind_js_1.markTasks)(loop, [task], false);
    const plan = (0, read_js_1.planOf)(loop);
    (0, items_js_1.acceptItems)(loop, plan);
    return (0, outline_js_1.refreshOutline)(loop, plan).find(({ key }) => key === task.key) ?? task;
}
function takeGuidance(loop) {
    const key = loop.tasks.current;
    if (key === null || !loop.tasks.steered[key])
        return loop;
    return (0, driven_js_1.whileDriving)(loop, (now) => {
        const { [key]: texts = [], ...steered } = now.tasks.steered;
        const guidance = [...(now.tasks.records[key]?.guidance ?? []), ...texts].slice(-MOST_GUIDANCE);
        return (0, loop_js_1.update)((0, tasks_js_1.withTask)(now, key, { status: 'open', idle: 0, guidance }), {
            tasks: { steered },
            work: { unchanged: 0 },
        });
    });
}
async function sentBackNote(loop, { from, to }) {
    const patch = (0, text_js_1.clip)(String(await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), from, to, { most: 2 * LONGEST_PATCH })), LONGEST_PATCH);
    const lead = 'This task was done once, and the person has sent it back, so it is open again until you have done what they ask above. Work on top of the files as they are, which hold that change and any later work.';
    return [`${lead} The change was:\n${(0, text_js_1.quoted)(patch || 'No file changed.')}`];
}
function returnNote({ id, tasks }, task, conflicts) {
    if (!task.parked_as)
        return [];
    const since = tasks.steered[task.key] ? 'has answered.' : 'has resumed the loop. See whether the obstacle is gone.';
    const lines = [
        task.parked_as === 'blocked'
            ? `This task was blocked before, and the person ${since}`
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
