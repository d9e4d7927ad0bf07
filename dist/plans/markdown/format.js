"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const text_js_1 = require("../../base/text.js");
const json_js_1 = require("../json.js");
const found_js_1 = require("./found.js");
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const table_tasks_js_1 = require("./table-tasks.js");
const tasks_js_1 = require("./tasks.js");
const wording_js_1 = require("./wording.js");
const LIKE_A_BOX = /^\s*(?:[-*+•·●◦▪–—]|\d+[.)])?\s*\**(?:\\?\[ \\?\]|[☐⬜🔲◻□]\ufe0f?) +[\p{L}\d*`]/u;
exports.format = {
    read(source) {
        const { sections, promises } = (0, outline_js_1.outlineOf)(source);
        const tasks = (0, tasks_js_1.tasksIn)(sections, (0, outline_js_1.linesOf)(source));
        const waves = needsByWave(source, tasks);
        const [ids, places] = [ownIdsOf(tasks), placesOf(tasks)];
        const drafts = tasks.map((task, index) => ({
            ...task,
            ownId: ids[index],
            needs: [...(task.needs ?? []), ...(waves[index] ?? [])],
            aliases: () => [...(0, labels_js_1.namesOf)(task.title), ...(task.aliases?.() ?? [])],
            details: { ...places[index], ...task.details },
        }));
        const passedOver = () => named(overviewIn(sections, tasks), tasks);
        const unaccounted = () => named(sections.flatMap(nearBoxesIn), tasks);
        return { drafts: asOneTask(source, tasks) ?? drafts, promises, passedOver, unaccounted };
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
function asOneTask(source, tasks) {
    const title = /^---\r?\n(?:(?!---).*\r?\n)*?title: *["']?(.+?)["']?\s*$/m.exec(source.slice(0, 2000))?.[1];
    if (!title || !source.startsWith('---') || tasks.length === 0 || !tasks.every(found_js_1.checksTheWhole))
        return undefined;
    const marks = tasks.flatMap(({ mark }) => mark ?? []);
    const mark = { how: marks[0]?.how ?? '', edits: (done) => marks.flatMap(({ edits }) => edits(done)) };
    return [{ title: (0, text_js_1.inert)(title), items: tasks.flatMap(({ items }) => items), mark }];
}
function overviewIn(sections, tasks) {
    const headings = ['task', 'code', 'phase'].flatMap((kind) => (0, tasks_js_1.bareHeadings)(sections, kind, tasks));
    const overview = [...(0, table_tasks_js_1.openRows)(sections), ...headings.filter(({ text }) => !(0, wording_js_1.isOptionalHeading)(text))];
    return (0, tasks_js_1.notListedIn)(tasks, overview, ({ text }) => (0, labels_js_1.namesOf)(text));
}
function named(lines, tasks) {
    const taken = new Set(tasks.map(({ line }) => line));
    const places = lines
        .filter(({ line }) => !taken.has(line))
        .sort((a, b) => a.line - b.line)
        .map(({ text, line }) => `line ${line + 1}, "${(0, text_js_1.oneLine)(text, 40)}"`);
    if (places.length === 0)
        return undefined;
    return `Not read as tasks: ${(0, text_js_1.firstFew)(places, 5).join('; ')}. If they are work to do, give each a box: - [ ] what to do`;
}
function nearBoxesIn({ text, prose, groups }) {
    if ((0, wording_js_1.isLegend)(text))
        return [];
    return [...prose, ...groups.flat().flatMap((box) => box.prose)].filter((line) => LIKE_A_BOX.test(line.text));
}
const BLOCK = /^```json\s*\n(\s*\{\s*"waves"[\s\S]*?)^```/m;
function needsByWave(source, tasks) {
    const block = BLOCK.exec(source)?.[1];
    if (!block)
        return [];
    const { waves } = (0, json_js_1.parseJson)(block);
    if (!Array.isArray(waves))
        return [];
    const ids = tasks.map(({ title }) => (0, labels_js_1.labelOf)(title)?.id ?? '');
    const holds = (id, member) => `${member}` === id || `${member}`.startsWith(`${id}.`);
    const first = ids.map((id) => waves.findIndex((wave) => [wave?.tasks].flat().some((member) => holds(id, member))));
    return first.map((wave, index) => {
        const isEarlier = (other, at) => (wave < 0 ? at < index : other >= 0 && other < wave);
        const previous = Math.max(...first.filter((other) => other < wave));
        const needed = ids.filter((_, at) => isEarlier(first[at], at) && (wave < 0 || first[at] === previous));
        return needed.map((name) => ({ name, ifUnknown: 'prose' }));
    });
}
