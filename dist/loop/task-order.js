"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskOrder = void 0;
exports.parallelNeeds = parallelNeeds;
exports.afterTheirNeeds = afterTheirNeeds;
const plan_js_1 = require("./plan.js");
const taskOrder = ({ tasks }) => afterTheirNeeds(tasks.toSorted(plan_js_1.byUrgency), plan_js_1.isOpenTask);
exports.taskOrder = taskOrder;
function parallelNeeds(plan) {
    const open = (0, exports.taskOrder)(plan).filter(plan_js_1.isOpenTask);
    const openIds = new Set(open.map(({ id }) => id));
    const saysWhichMayOverlap = plan.tasks.some((task) => (task.group ?? task.parallelRun) !== undefined);
    const waits = new Map(plan.tasks.map(({ id }) => [id, []]));
    let before = [];
    for (const stage of stagesOf(afterTheirNeeds(inStageOrder(open), plan_js_1.isOpenTask), saysWhichMayOverlap)) {
        for (const { id, needs } of stage) {
            const own = needs.filter((need) => openIds.has(need));
            waits.set(id, own.length > 0 ? [...new Set([...own, ...before])] : before);
        }
        before = stage.map(({ id }) => id);
    }
    return waits;
}
function afterTheirNeeds(tasks, counts) {
    const nodes = tasks.map((task, rank) => ({ task, rank, unmet: 0 }));
    const dependants = new Map(tasks.filter(counts).map(({ id }) => [id, []]));
    for (const node of nodes.filter(({ task }) => counts(task))) {
        const unmet = node.task.needs.filter((need) => dependants.has(need));
        for (const need of unmet)
            dependants.get(need)?.push(node);
        node.unmet = unmet.length;
    }
    const ordered = [];
    const ready = nodes.filter(({ unmet }) => unmet === 0).reverse();
    for (let next = ready.pop(); next; next = ready.pop()) {
        ordered.push(next.task);
        for (const node of dependants.get(next.task.id)?.toReversed() ?? []) {
            if (--node.unmet === 0)
                ready.splice(ready.findLastIndex(({ rank }) => rank > node.rank) + 1, 0, node);
        }
    }
    return ordered;
}
function inStageOrder(tasks) {
    let [phase, group] = [0, 0];
    const places = tasks.map((task) => {
        phase = task.phase ?? phase;
        group = task.group ?? Math.floor(group) + 0.5;
        return { task, phase, group };
    });
    return places
        .sort((a, b) => Number(a.task.lastCheck) - Number(b.task.lastCheck) || a.phase - b.phase || a.group - b.group)
        .map(({ task }) => task);
}
function stagesOf(tasks, saysWhichMayOverlap) {
    const stages = [];
    let currentKey;
    for (const task of tasks) {
        const runsAlone = saysWhichMayOverlap && (task.group ?? task.parallelRun) === undefined;
        const key = runsAlone ? undefined : [task.lastCheck, task.phase, task.group, task.parallelRun].join();
        if (runsAlone || key !== currentKey)
            stages.push([]);
        stages.at(-1)?.push(task);
        currentKey = key;
    }
    return stages;
}
