"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.copyOutline = void 0;
exports.tasksOf = tasksOf;
exports.startOutline = startOutline;
exports.refreshOutline = refreshOutline;
const errors_js_1 = require("../../base/errors.js");
const access_js_1 = require("../../loop/access.js");
const plan_js_1 = require("../../loop/plan.js");
const task_order_js_1 = require("../../loop/task-order.js");
const tasks_js_1 = require("../../loop/tasks.js");
const gate_state_js_1 = require("../../store/gate-state.js");
const items_js_1 = require("./items.js");
const read_js_1 = require("./read.js");
const stored = (0, gate_state_js_1.gateFile)('tasks', (z) => {
    const task = z.object({
        key: z.string(),
        id: z.string(),
        title: z.string(),
        needs: z.array(z.string()),
        priority: z.number(),
        required: z.boolean(),
        lastCheck: z.boolean(),
        marks: z.object({ count: z.number(), all: z.boolean() }).nullable(),
        given: z.boolean(),
        givenItems: z.array(z.string()).default([]),
    });
    return z.object({ tasks: z.array(task), keys: z.number() });
}, { perWorker: true });
function tasksOf(loop) {
    if (!loop.settings.plan)
        return [];
    const { tasks } = stored.find(loop) ?? firstOutline(loop);
    return tasks.map((task) => (0, tasks_js_1.viewOf)(loop, task));
}
function startOutline(loop, plan, isAnotherPlan) {
    const earlier = stored.find(loop) ?? { tasks: [], keys: 0 };
    const { tasks, keys } = follow(isAnotherPlan ? { ...earlier, tasks: [] } : earlier, plan);
    const outline = withImpliedNeeds(loop, plan, tasks).map((task, index) => {
        const read = plan.tasks[index];
        const isIdle = task.key !== loop.tasks.current && !(0, plan_js_1.isDone)(read);
        return {
            ...task,
            given: (0, plan_js_1.isDone)(read) && !(task.key in loop.tasks.records),
            givenItems: isIdle ? read.items.filter(({ done }) => done).map(({ text }) => text) : task.givenItems,
        };
    });
    stored.write(loop, { tasks: outline, keys });
    return outline.map((task) => (0, tasks_js_1.viewOf)(loop, task));
}
function refreshOutline(loop, plan) {
    const found = stored.find(loop);
    const { tasks, keys } = follow(found ?? firstOutline(loop), plan);
    const outline = { tasks: withImpliedNeeds(loop, plan, tasks), keys };
    if (!(0, access_js_1.isSame)(outline, found))
        stored.write(loop, outline);
    return outline.tasks.map((task) => (0, tasks_js_1.viewOf)(loop, task));
}
const copyOutline = (from, to) => stored.write(to, stored.read(from));
exports.copyOutline = copyOutline;
function follow(earlier, plan) {
    const matches = counterparts(earlier.tasks, plan.tasks);
    let { keys } = earlier;
    const tasks = plan.tasks.map((task, index) => {
        const { id, needs, priority, required, lastCheck } = task;
        const before = matches[index];
        const title = before && task.title.startsWith(before.title) ? before.title : task.title;
        const marks = marksOf(task);
        const given = before?.given === true && (0, plan_js_1.isDone)(task);
        const key = before?.key ?? `t${++keys}`;
        const givenItems = before?.givenItems ?? [];
        return { key, id, title, needs, priority, required, lastCheck, marks, given, givenItems };
    });
    return { tasks, keys };
}
function withImpliedNeeds(loop, plan, tasks) {
    if (loop.settings.parallel === 1 && !loop.parallel)
        return tasks;
    const left = plan.tasks.map((task, index) => ({
        ...task,
        required: (0, tasks_js_1.isLeft)((0, tasks_js_1.viewOf)(loop, tasks[index])),
    }));
    const implied = (0, task_order_js_1.parallelNeeds)({ ...plan, tasks: left });
    return tasks.map((task) => ({ ...task, needs: [...new Set([...task.needs, ...(implied.get(task.id) ?? [])])] }));
}
function marksOf(task) {
    if (!task.howToMark && !(0, plan_js_1.isDone)(task))
        return null;
    return { count: (0, plan_js_1.decidingItems)(task).filter(({ done }) => done).length, all: (0, plan_js_1.isDone)(task) };
}
function counterparts(earlier, later) {
    const byId = new Map(earlier.map((task) => [task.id, task]));
    const byTitle = (0, plan_js_1.pairUp)(earlier.map(({ title }) => title), later.map(({ title }) => title));
    const free = new Set(earlier);
    const take = (task) => (task && free.delete(task) ? task : undefined);
    return later
        .map((task) => (task.hasOwnId ? take(byId.get(task.id)) : undefined))
        .map((match, index) => match ?? take(earlier[byTitle[index] ?? -1]))
        .map((match, index) => match ?? take(byId.get(later[index]?.id ?? '')));
}
function firstOutline(loop) {
    const plan = (0, read_js_1.tryPlanOf)(loop);
    if (plan instanceof errors_js_1.Refusal)
        return { tasks: [], keys: 0 };
    const { tasks, keys } = follow({ tasks: [], keys: 0 }, plan);
    const passed = (0, plan_js_1.pairUp)(items_js_1.seenItems.find(loop)?.checked ?? [], tasks.map(({ title }) => title));
    const hasPassed = (index) => loop.status === 'completed' || passed[index] !== undefined;
    return {
        tasks: tasks.map((task, index) => ({ ...task, given: task.marks?.all === true && hasPassed(index) })),
        keys,
    };
}
