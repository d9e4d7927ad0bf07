"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readRecords = readRecords;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const status_js_1 = require("../status.js");
const entries_js_1 = require("./entries.js");
const progress_js_1 = require("./progress.js");
const TITLE = ['title', 'name', 'description', 'task', 'feature', 'story', 'summary', 'subject', 'content', 'text'];
const BLOCKING = /^(?:blocks|blocked.by|depends.on|waits.for)$/;
const LIKE_AN_ID = /^(?:[a-z]+[-_]|t|us|task|story)?\d[\d.]*$/i;
const CRITERIA = ['acceptanceCriteria', 'acceptance', 'acceptanceTests', 'criteria', 'steps'];
function readRecords(data, edit, defaultFlag = 'passes') {
    const entries = (0, entries_js_1.entriesOf)(data);
    const tasks = entries.map(({ fields }) => fields);
    const markerOf = (0, progress_js_1.markersOf)(tasks, defaultFlag);
    const [groups, phases] = [placesOf(tasks, 'parallelGroup'), placesOf(tasks, 'phase')];
    return entries.map((entry, index) => {
        const { key, done, open } = markerOf(entry.fields);
        const draft = draftOf(entry, index);
        const noun = /stories/i.test(String(entry.path.at(-2))) ? 'story' : 'task';
        return {
            ...draft,
            details: { ...draft.details, group: groups[index], phase: entry.phase ?? phases[index] },
            mark: {
                how: `set "${key}": ${JSON.stringify(done)} only when a ${noun} meets all its criteria`,
                edits: (finished) => [edit({ path: entry.path, key, value: finished ? done : open })],
                reset: (kept) => [entry, ...subtasksOf(entry)]
                    .filter(({ fields }, item) => !kept.has(item) && (0, progress_js_1.progressOf)(fields, draft.title).done)
                    .map(({ fields, path }) => edit({ path, key: markerOf(fields).key, value: markerOf(fields).open })),
            },
        };
    });
}
function draftOf(entry, index) {
    const { fields } = entry;
    const [ownId] = textsIn(fields, ['id', 'taskId', 'storyId', 'featureId']);
    const [name] = textsIn(fields, TITLE);
    const where = `task ${ownId ?? index + 1}`;
    if (!name)
        throw new errors_js_1.Refusal(`${where} has no title, name or description. Give it one.`);
    const title = ownId ? `${ownId}: ${name}` : name;
    const own = { text: title, ...(0, progress_js_1.progressWithin)(entry, where) };
    const subtasks = partsOf(entry).map((part) => part.fields);
    return {
        ownId,
        title,
        aliases: () => [
            name,
            ...subtasks.flatMap(({ id }) => [`${ownId}.${id}`, String(id)].filter((each) => /\D/.test(each))),
        ],
        items: [own, ...subtasksOf(entry).map((subtask) => subtaskItem(subtask.fields, own, where))],
        needs: needsOf(fields),
        details: {
            criteria: textsIn(fields, CRITERIA),
            issueText: textsIn(fields, ['issueText'])[0],
            priority: priorityOf(fields, where),
        },
    };
}
function partsOf({ fields, path }) {
    const held = path.includes('userStories') ? undefined : (0, entries_js_1.valueIn)(fields, ['subtasks', 'tasks']);
    const key = Object.keys(fields).find((each) => fields[each] === held) ?? '';
    if (!Array.isArray(held))
        return (0, entries_js_1.isFields)(held) ? [{ fields: held, path: [...path, key] }] : [];
    return held.flatMap((part, index) => ((0, entries_js_1.isFields)(part) ? [{ fields: part, path: [...path, key, index] }] : []));
}
const subtasksOf = (entry) => partsOf(entry).filter(({ fields }) => (0, entries_js_1.hasProgress)(fields));
function subtaskItem(fields, task, where) {
    const { done, optional } = (0, progress_js_1.progressOf)(fields, `a subtask of ${where}`);
    return { text: textsIn(fields, TITLE)[0] ?? '', done: done || task.done, optional: optional || task.optional };
}
function needsOf(fields) {
    const certain = (0, entries_js_1.valueIn)(fields, ['dependsOn', 'blockedBy']);
    const links = [certain, (0, entries_js_1.valueIn)(fields, ['dependencies', 'needs', 'deps', 'depends'])];
    return links.flatMap((list) => [list ?? []]
        .flat()
        .flatMap(namesInLink)
        .map((name) => {
        const isId = list === certain || LIKE_AN_ID.test(name);
        return { name, ifUnknown: isId ? 'mistake' : 'unclear' };
    }));
}
function namesInLink(link) {
    if ((0, entries_js_1.isFields)(link))
        return BLOCKING.test(String(link.type ?? 'blocks')) ? textsIn(link, ['dependsOnId', 'id', 'taskId']) : [];
    const text = String(link ?? '').trim();
    if (/^(?:none|n\/a|-|)$/i.test(text))
        return [];
    return /^[\w.-]+(?:, *[\w.-]+)+$/.test(text) ? text.split(/, */) : [text];
}
function priorityOf(fields, where) {
    const [priority] = textsIn(fields, ['priority']);
    const rank = priority ? (0, status_js_1.rankOf)(priority) : Number.MAX_VALUE;
    if (rank !== undefined)
        return rank;
    throw new errors_js_1.Refusal(`priority of ${where} must be a number, lowest first, or high, medium or low, but is "${(0, text_js_1.oneLine)(priority ?? '', 60)}".`);
}
function placesOf(tasks, field) {
    const names = tasks.map((task) => textsIn(task, [field]).find((name) => name !== '0' || field === 'phase'));
    const distinct = [...new Set(names)].filter((name) => name !== undefined);
    const numberIn = (name) => Number(/\d+(?:\.\d+)?/.exec(name)?.[0]);
    if (distinct.every((name) => numberIn(name) >= 0))
        distinct.sort((a, b) => numberIn(a) - numberIn(b));
    const places = new Map(distinct.map((name, index) => [name, index + 1]));
    return names.map((name) => places.get(name));
}
function textsIn(fields, names) {
    const value = (0, entries_js_1.valueIn)(fields, names);
    if (value === undefined)
        return [];
    return (Array.isArray(value) ? value : [value])
        .map((each) => (0, text_js_1.inert)(typeof each === 'object' ? wordsIn({ ...each }) : String(each).trim()))
        .filter(Boolean);
}
function wordsIn(fields) {
    const text = ['text', 'description', 'criterion', 'title'].map((key) => fields[key]).find(Boolean);
    const words = Object.values(fields).filter((value) => typeof value === 'string');
    return String(text ?? words.join(': '));
}
