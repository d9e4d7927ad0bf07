"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.headingTasks = headingTasks;
const status_js_1 = require("../status.js");
const labels_js_1 = require("./labels.js");
const needs_js_1 = require("./needs.js");
const outline_js_1 = require("./outline.js");
const source_js_1 = require("./source.js");
const status_line_js_1 = require("./status-line.js");
const wording_js_1 = require("./wording.js");
const TICK = /✅|^[✓✔]|(?<=\d[:.]? )[✓✔]|[✓✔](?=\P{L}*(?:done|completed?)?\P{L}*$)/iu;
const DONE_IN_WORDS = /[([](?:done|completed?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;
function headingTasks(headings, lineAt) {
    const words = (0, status_js_1.wordsOf)(headings.flatMap((section) => (0, status_line_js_1.statusOf)(section)?.text ?? []));
    return headings.map((section) => {
        const { text, line } = section;
        const status = (0, status_line_js_1.statusOf)(section);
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
    return (0, status_js_1.stateOf)((0, status_line_js_1.statusOf)(parent)?.text ?? '') ?? stateIn(parent.text);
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
            const [, lead = '', status = ''] = status_line_js_1.STATUS_LINE.exec(text) ?? [];
            return [(0, source_js_1.replacing)(status, offset + lead.length, done ? words.done : words.open)];
        },
    };
}
