"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.boxTasks = boxTasks;
const plan_js_1 = require("../../loop/plan.js");
const status_js_1 = require("../status.js");
const boxes_js_1 = require("./boxes.js");
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const wording_js_1 = require("./wording.js");
function boxTasks(sections, lineAt) {
    const title = titleOf(sections);
    const numbersRunOn = numbersRunThrough(sections);
    const partsByOwner = new Map();
    for (const section of sections) {
        const owner = ownerOf(section, title);
        const parts = partsByOwner.get(owner) ?? [];
        parts.push(section);
        partsByOwner.set(owner, parts);
    }
    return [...partsByOwner].flatMap(([owner, parts]) => {
        const groups = parts.flatMap((section) => groupsOf(section).map((boxes) => ({ section, boxes })));
        if (groups.length === 0)
            return [];
        const leads = groups.map(({ boxes }) => boxes[0]);
        if (holdsQueue(owner, title) || haveTaskIds(leads, owner, numbersRunOn)) {
            return groups.map(({ section, boxes }) => {
                const prose = boxes.flatMap((box) => box.prose);
                return taskOf(boxes[0].text, section, boxes, prose, lineAt);
            });
        }
        const boxes = groups.flatMap((group) => group.boxes);
        const prose = [...parts, ...boxes].flatMap((each) => each.prose);
        return taskOf(owner.text, owner, boxes, prose, lineAt);
    });
}
function taskOf(title, section, boxes, prose, lineAt) {
    const required = boxes.some(({ optional }) => !optional);
    const set = (some, done) => some.filter((box) => box.done !== done).map(({ line }) => (0, boxes_js_1.tickBox)(lineAt(line).text, lineAt(line).offset, done));
    const edits = (done) => set((0, plan_js_1.decidingItems)({ items: boxes, required }), done);
    const reset = (kept) => set(boxes.filter((_, index) => !kept.has(index)), false);
    return {
        title,
        section,
        line: boxes[0]?.line ?? section.line,
        items: boxes.map(({ text, done, optional }) => ({ text, done, optional })),
        aliases: () => boxes.flatMap(({ text }) => (0, labels_js_1.labelOf)(text)?.id.match(/.*\D.*/) ?? []),
        needs: (0, labels_js_1.needsIn)(title, prose),
        mark: { how: 'tick a box only when it is done', edits, reset },
    };
}
function titleOf(sections) {
    const [, first, ...others] = sections;
    const hasPeers = others.some(({ level, groups }) => level === 1 && groups.length > 0);
    return first?.level === 1 && !hasPeers ? first : undefined;
}
function ownerOf(section, title) {
    const { parent, text } = section;
    if (!parent)
        return section;
    if ((0, wording_js_1.isPartOfTask)(text) && (parent.level > 1 || isTaskOrPhase(parent)))
        return ownerOf(parent, title);
    const task = (0, outline_js_1.lineageOf)(section).find((each) => each !== title && (0, labels_js_1.labelOf)(each.text)?.kind === 'task');
    return task ?? section;
}
const isTaskOrPhase = ({ text }) => ['task', 'phase'].includes((0, labels_js_1.labelOf)(text)?.kind ?? '');
const holdsQueue = (section, title) => section.level === 0 || (0, wording_js_1.isQueue)(section.text) || (section === title && !isTaskOrPhase(section));
function haveTaskIds(boxes, section, numbersRunOn) {
    const isInTask = (0, labels_js_1.labelOf)(section.text)?.kind === 'task';
    const withId = boxes.filter(({ text }) => {
        const label = (0, labels_js_1.labelOf)(text);
        if (isInTask)
            return /^T\d{3}$/.test(label?.id ?? '');
        if (/^\W*#\d+\b/.test(text))
            return !(0, wording_js_1.isPartOfTask)(section.text) && !(0, wording_js_1.isLastCheck)(section.text);
        return label?.kind === 'task' || (numbersRunOn && label?.kind === 'number');
    });
    return withId.length > boxes.length / 2 || boxes.some(({ text }) => (0, labels_js_1.hasParallelMark)(text));
}
function numbersRunThrough(sections) {
    const ids = sections.flatMap(({ groups }) => groups.flat().flatMap(({ text }) => /^(\d+(?:\.\d+)?)\.? /.exec(text)?.[1] ?? []));
    const whole = new Set(ids.filter((id) => !id.includes('.')));
    const numbered = sections.filter(({ groups }) => groups.some(([box]) => /^\d+\. /.test(box?.text ?? '')));
    return whole.size > 1 && new Set(ids).size === ids.length && (numbered.length > 1 || ids.length > whole.size);
}
function groupsOf(section) {
    if (section.groups.length === 0 || (0, wording_js_1.isLegend)(section.text))
        return [];
    const optional = (0, outline_js_1.lineageOf)(section).some(isNotRequired);
    const groups = [];
    let lead;
    for (const group of section.groups) {
        const boxes = optional ? group.map((box) => ({ ...box, optional })) : group;
        const { text } = boxes[0];
        if (boxes.length === 1 && (0, wording_js_1.isPlaceholder)(text))
            continue;
        const id = (0, labels_js_1.labelOf)(text)?.id;
        if (lead && id?.startsWith(`${lead}.`)) {
            groups.at(-1)?.push(...boxes);
        }
        else {
            groups.push([...boxes]);
            lead = id;
        }
    }
    return groups;
}
function isNotRequired(section) {
    return (0, wording_js_1.isOptionalHeading)(section.text) || (section.level > 1 && (0, status_js_1.stateOf)((0, boxes_js_1.statusOf)(section)?.text ?? '') === 'dropped');
}
