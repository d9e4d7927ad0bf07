"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.headingTasks = headingTasks;
const status_js_1 = require("../status.js");
const labels_js_1 = require("./labels.js");
const needs_js_1 = require("./needs.js");
const outline_js_1 = require("./outline.js");
const source_js_1 = require("./source.js");
const wording_js_1 = require("./wording.js");
const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;
const STATE_IN_HEADING = /[✅✓✔]|[([](?:done|completed?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;
function headingTasks(headings, lineAt) {
    const words = (0, status_js_1.wordsOf)(headings.flatMap((section) => statusOf(section)?.text ?? []));
    return headings.map((section) => {
        const { text, line } = section;
        const status = statusOf(section);
        const state = status ? (0, status_js_1.knownStateOf)(status.text, `line ${status.line + 1}`) : stateByPlace(section);
        const optional = state === 'dropped' || (0, outline_js_1.lineageOf)(section).some((each) => (0, wording_js_1.isOptionalHeading)(each.text));
        return {
            title: text,
            line,
            section,
            items: [{ text, done: state === 'done', optional }],
            needs: (0, needs_js_1.needsIn)(text, section.prose),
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
    return (0, status_js_1.stateOf)(statusOf(parent)?.text ?? '') ?? stateIn(parent.text);
}
function statusOf({ prose }) {
    for (const { text, line } of prose) {
        const status = STATUS_LINE.exec(text)?.[2];
        if (status)
            return { text: status.trim(), line };
    }
    return undefined;
}
function stateIn(heading) {
    if (/^~~.+~~$/.test(heading))
        return 'dropped';
    return (0, status_js_1.stateOf)(STATE_IN_HEADING.exec(heading)?.[0] ?? '');
}
function markOf({ line }, words, lineAt) {
    return {
        how: `set a task's Status line to "${words.done}" only when it is done`,
        edits(done) {
            const { text, offset } = lineAt(line);
            const [, lead = '', status = ''] = STATUS_LINE.exec(text) ?? [];
            return [(0, source_js_1.replacing)(status, offset + lead.length, done ? words.done : words.open)];
        },
    };
}
