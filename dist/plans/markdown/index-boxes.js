"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutIndex = withoutIndex;
exports.isOnlyLog = isOnlyLog;
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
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
