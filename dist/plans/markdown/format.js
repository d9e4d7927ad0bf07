"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const box_tasks_js_1 = require("./box-tasks.js");
const heading_tasks_js_1 = require("./heading-tasks.js");
const outline_js_1 = require("./outline.js");
const source_js_1 = require("./source.js");
const table_tasks_js_1 = require("./table-tasks.js");
const wording_js_1 = require("./wording.js");
exports.format = {
    read(source) {
        const { sections, promises } = (0, outline_js_1.outlineOf)(source);
        const found = tasksIn(sections, (0, source_js_1.linesOf)(source)).sort((a, b) => a.line - b.line);
        return { drafts: draftsOf(found), promises };
    },
};
function tasksIn(sections, lineAt) {
    const boxes = (0, box_tasks_js_1.boxTasks)(sections, lineAt);
    const rows = (0, table_tasks_js_1.tableTasks)(sections, boxes.some(isWork) ? 'boxes' : 'any', lineAt);
    const boxed = new Set(rows.length > 0 ? boxes.flatMap(({ title }) => (0, heading_tasks_js_1.namesOf)(title)) : []);
    const isOverview = ({ title, ownId = '' }) => [ownId.toLowerCase(), ...(0, heading_tasks_js_1.namesOf)(title)].some((name) => boxed.has(name));
    const marked = [...boxes, ...rows.filter((row) => !isOverview(row))];
    let tasks = [...marked, ...(0, heading_tasks_js_1.headingTasks)(sections, 'task', marked, lineAt)];
    for (const kind of ['code', 'phase']) {
        if (!tasks.some(isWork))
            tasks = [...tasks, ...(0, heading_tasks_js_1.headingTasks)(sections, kind, tasks, lineAt)];
    }
    return tasks;
}
const isWork = (task) => !checksTheWhole(task) && task.items.some(({ optional }) => !optional);
function checksTheWhole({ section }) {
    const lineage = (0, outline_js_1.lineageOf)(section);
    const isInPart = lineage.some(({ text, level }) => level > 1 && (0, wording_js_1.labelOf)(text) && !(0, wording_js_1.isLastCheck)(text));
    return !isInPart && lineage.some(({ text, level }) => level > 1 && (0, wording_js_1.isLastCheck)(text));
}
function draftsOf(tasks) {
    const hasWork = tasks.some(isWork);
    const ids = new Set();
    let [priority, phase, run] = [0, 0, 0];
    let previous;
    return tasks.map((task) => {
        const { title, section } = task;
        const lineage = (0, outline_js_1.lineageOf)(section);
        const phaseHeading = lineage.findLast(({ text, level }) => (0, wording_js_1.labelOf)(text)?.kind === 'phase' && (level > 1 || lineage.length === 2));
        const isParallel = /^\S+(?: \[\w+\])* \[P\]|^\[P\]/.test(title);
        if (phaseHeading !== previous?.phaseHeading)
            phase++;
        if (section !== previous?.section || !isParallel)
            run++;
        const outermost = lineage.findLast(({ level }) => level > 1);
        if (section !== previous?.section)
            priority = (0, wording_js_1.priorityIn)(outermost?.text ?? '') ?? priority;
        previous = { section, phaseHeading };
        const id = task.ownId ?? (0, wording_js_1.labelOf)(title)?.id;
        const ownId = ids.has(id) ? undefined : id;
        ids.add(id);
        return {
            ...task,
            ownId,
            aliases: [...(0, heading_tasks_js_1.namesOf)(title), ...(task.aliases ?? [])],
            details: {
                priority,
                lastCheck: hasWork && checksTheWhole(task),
                phase: phase || undefined,
                parallelRun: isParallel ? run : undefined,
                ...task.details,
            },
        };
    });
}
