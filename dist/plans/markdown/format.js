"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const found_js_1 = require("./found.js");
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const passed_over_js_1 = require("./passed-over.js");
const source_js_1 = require("./source.js");
const tasks_js_1 = require("./tasks.js");
const wording_js_1 = require("./wording.js");
exports.format = {
    read(source) {
        const { sections, promises } = (0, outline_js_1.outlineOf)(source);
        const tasks = (0, tasks_js_1.tasksIn)(sections, (0, source_js_1.linesOf)(source));
        const [ids, places] = [ownIdsOf(tasks), placesOf(tasks)];
        const drafts = tasks.map((task, index) => ({
            ...task,
            ownId: ids[index],
            aliases: () => [...(0, labels_js_1.namesOf)(task.title), ...(task.aliases?.() ?? [])],
            details: { ...places[index], ...task.details },
        }));
        return { drafts, promises, passedOver: () => (0, passed_over_js_1.passedOverIn)(sections, tasks) };
    },
};
function ownIdsOf(tasks) {
    const labels = tasks.map(({ title }) => (0, labels_js_1.labelOf)(title));
    const tasksAreNumbered = labels.some((label) => label?.kind === 'task');
    const taken = new Set();
    return tasks.map(({ ownId }, index) => {
        const label = labels[index];
        const id = ownId ?? (tasksAreNumbered && label?.kind === 'phase' ? undefined : label?.id);
        if (taken.has(id))
            return undefined;
        taken.add(id);
        return id;
    });
}
function placesOf(tasks) {
    const hasWork = tasks.some(found_js_1.isWork);
    let [priority, phase, run, lastCheck] = [0, 0, 0, false];
    let previous;
    return tasks.map((task) => {
        const { title, section } = task;
        if (section !== previous) {
            if (phaseOf(section) !== phaseOf(previous))
                phase++;
            const outermost = (0, outline_js_1.lineageOf)(section).findLast(({ level }) => level > 1);
            priority = (0, wording_js_1.priorityIn)(outermost?.text ?? '') ?? priority;
            lastCheck = hasWork && (0, found_js_1.checksTheWhole)(task);
        }
        const isParallel = (0, labels_js_1.hasParallelMark)(title);
        if (section !== previous || !isParallel)
            run++;
        previous = section;
        return { priority, lastCheck, phase: phase || undefined, parallelRun: isParallel ? run : undefined };
    });
}
const phaseOf = (section) => (0, outline_js_1.lineageOf)(section).find(({ text }) => (0, labels_js_1.labelOf)(text)?.kind === 'phase');
