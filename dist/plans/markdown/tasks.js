"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tasksIn = tasksIn;
exports.bareHeadings = bareHeadings;
exports.notListedIn = notListedIn;
const status_js_1 = require("../status.js");
const box_tasks_js_1 = require("./box-tasks.js");
const boxes_js_1 = require("./boxes.js");
const found_js_1 = require("./found.js");
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const table_tasks_js_1 = require("./table-tasks.js");
const wording_js_1 = require("./wording.js");
const TICK = /✅|^[✓✔]|(?<=\d[:.]? )[✓✔]|[✓✔](?=\P{L}*(?:done|completed?)?\P{L}*$)/iu;
const DONE_IN_WORDS = /[([](?:[dD]one|[cC]ompleted?|DONE|COMPLETED?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;
function tasksIn(sections, lineAt) {
    const boxes = withoutIndex((0, box_tasks_js_1.boxTasks)(sections, lineAt));
    const numbered = bareHeadings(sections, 'number', []);
    if (isOnlyLog(boxes, numbered))
        return headingTasks(numbered, lineAt);
    const rows = (0, table_tasks_js_1.tableTasks)(sections, boxes.some(found_js_1.isWork) ? 'boxes' : 'any', lineAt);
    const marked = [...boxes, ...notListedIn(boxes, rows, namesOfTask)].sort(byLine);
    const headings = taskHeadings(sections, marked);
    const last = headings.at(-1);
    if (!last)
        return marked;
    const closes = ({ line, section }) => line > last.line && !(0, outline_js_1.lineageOf)(section).some(({ text, level }) => level > 1 && (0, labels_js_1.labelOf)(text));
    const others = marked.map((task) => closes(task) ? { ...task, details: { ...task.details, lastCheck: true } } : task);
    return [...others, ...headingTasks(headings, lineAt)].sort(byLine);
}
const byLine = (a, b) => a.line - b.line;
function taskHeadings(sections, marked) {
    const work = marked.filter(found_js_1.isWork);
    const headings = bareHeadings(sections, 'task', marked);
    if (work.length > 0)
        return standingBeside(work, headings);
    if (headings.length > 0)
        return headings;
    const numbered = bareHeadings(sections, 'number', marked).filter(({ parent }) => parent && listsTasks(parent.text));
    const others = [bareHeadings(sections, 'code', marked), bareHeadings(sections, 'phase', marked), numbered];
    return others.find((each) => each.length > 0) ?? [];
}
const listsTasks = (heading) => /^\P{L}*(?:implementation )?(?:tasks|steps)\P{L}*$/iu.test(heading);
function bareHeadings(sections, kind, marked) {
    const labelled = sections.filter(({ text }) => (0, labels_js_1.labelOf)(text)?.kind === kind);
    if (labelled.length === 1 && labelled[0]?.level === 1)
        return [];
    const holders = new Set([...marked.map(({ section }) => section), ...labelled.map(({ parent }) => parent)].flatMap(outline_js_1.lineageOf));
    const isTalkedAbout = ({ parent }) => (0, outline_js_1.lineageOf)(parent).some(({ text, level }) => level > 1 && (0, wording_js_1.isCommentary)(text));
    const bare = labelled.filter((section) => !holders.has(section) && !isTalkedAbout(section));
    return notListedIn(marked.filter((task) => !(0, found_js_1.checksTheWhole)(task)), bare, ({ text }) => (0, labels_js_1.namesOf)(text));
}
function standingBeside(work, headings) {
    const numbered = work.filter(({ title }) => (0, labels_js_1.labelOf)(title)?.kind === 'task');
    if (numbered.length > 0) {
        const levels = new Set(numbered.flatMap(({ title, section }) => (title === section.text ? section.level : [])));
        return headings.filter(({ level }) => levels.has(level));
    }
    const notStories = headings.filter(({ text }) => !/^\W*(?:user story|story|us-?\d)/i.test(text));
    if (notStories.length > work.length)
        return notStories;
    return notStories.filter(({ line }) => line < work[0].line);
}
function notListedIn(tasks, candidates, namesOfCandidate) {
    if (candidates.length === 0)
        return [];
    const listed = new Set(tasks.flatMap(namesOfTask));
    return candidates.filter((candidate) => !namesOfCandidate(candidate).some((name) => listed.has(name)));
}
function namesOfTask({ title, ownId, items }) {
    const named = items.filter(({ text }) => (0, labels_js_1.labelOf)(text)?.kind !== 'number');
    return [ownId?.toLowerCase() ?? [], (0, labels_js_1.namesOf)(title), ...named.map(({ text }) => (0, labels_js_1.namesOf)(text))].flat();
}
function headingTasks(headings, lineAt) {
    const words = (0, status_js_1.wordsOf)(headings.flatMap((section) => (0, boxes_js_1.statusOf)(section)?.text ?? []));
    return headings.map((section) => {
        const { text, line } = section;
        const status = (0, boxes_js_1.statusOf)(section);
        const state = status ? (0, status_js_1.knownStateOf)(status.text, `line ${status.line + 1}`) : stateByPlace(section);
        const optional = state === 'dropped' || (0, outline_js_1.lineageOf)(section).some((each) => (0, wording_js_1.isOptionalHeading)(each.text));
        return {
            title: text,
            line,
            section,
            items: [{ text, done: state === 'done', optional }],
            needs: (0, labels_js_1.needsIn)(text, section.prose),
            mark: status && markOf(status, words, lineAt),
        };
    });
}
function stateByPlace({ text, parent }) {
    const own = stateIn(text);
    if (own || !parent || parent.level < 2)
        return own;
    if (!(0, labels_js_1.labelOf)(parent.text))
        return /^\P{L}*(?:done|completed)(?: tasks)?\P{L}*$/iu.test(parent.text) ? 'done' : undefined;
    return (0, status_js_1.stateOf)((0, boxes_js_1.statusOf)(parent)?.text ?? '') ?? stateIn(parent.text);
}
function stateIn(heading) {
    if (/^~~.+~~$/.test(heading))
        return 'dropped';
    return TICK.test(heading) ? 'done' : (0, status_js_1.stateOf)(DONE_IN_WORDS.exec(heading)?.[0] ?? '');
}
function markOf({ line }, words, lineAt) {
    return {
        how: `set a task's Status line to "${words.done}" only when it is done`,
        edits(done) {
            const { text, offset } = lineAt(line);
            const [, lead = '', status = ''] = boxes_js_1.STATUS_LINE.exec(text) ?? [];
            return [(0, outline_js_1.replacing)(status, offset + lead.length, done ? words.done : words.open)];
        },
    };
}
const INTRODUCTION = /^\P{L}*(?:overview|summary|context|background|goals?|objectives?)\P{L}*$/iu;
const LOG = /^\P{L}*(?:done|completed)\b/iu;
function withoutIndex(tasks) {
    const headings = tasks.flatMap(({ section }) => (0, outline_js_1.lineageOf)(section));
    const phases = new Set(headings.flatMap(({ text }) => phaseNameOf(text) ?? []));
    const hasTaskHeadings = headings.some(({ text, level }) => level > 1 && (0, labels_js_1.labelOf)(text)?.kind === 'task');
    return tasks.filter(({ title, section }) => {
        if (hasTaskHeadings && title === section.text && INTRODUCTION.test(title) && !(0, labels_js_1.labelOf)(section.parent?.text ?? ''))
            return false;
        return (0, outline_js_1.lineageOf)(section).some(({ text }) => phaseNameOf(text)) || !phases.has(phaseNameOf(title) ?? '');
    });
}
function isOnlyLog(tasks, headings) {
    const ids = new Set(headings.map(({ text }) => (0, labels_js_1.labelOf)(text)?.id));
    const logs = ({ section, items }) => LOG.test(section.text) && items.every(({ done, text }) => done && ids.has(/^\W*#(\d+)/.exec(text)?.[1] ?? ''));
    return tasks.length > 0 && tasks.every(logs);
}
function phaseNameOf(text) {
    const label = (0, labels_js_1.labelOf)(text);
    return label?.kind === 'phase' ? label.text.toLowerCase() : undefined;
}
