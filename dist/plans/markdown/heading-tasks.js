"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.headingTasks = headingTasks;
exports.namesOf = namesOf;
const status_js_1 = require("../status.js");
const needs_js_1 = require("./needs.js");
const outline_js_1 = require("./outline.js");
const source_js_1 = require("./source.js");
const wording_js_1 = require("./wording.js");
const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+[^|·]+)/iu;
const STATE_IN_HEADING = /[✅✓✔]|[([](?:done|completed?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;
function headingTasks(sections, kind, others, lineAt) {
    const labelled = new Set(sections.filter(({ text }) => (0, wording_js_1.labelOf)(text)?.kind === kind));
    if (labelled.size === 0)
        return [];
    const holders = new Set([...others.map(({ section }) => section), ...[...labelled].map(({ parent }) => parent)].flatMap(outline_js_1.lineageOf));
    const listed = new Set(others.flatMap(listedNames));
    const headings = [...labelled].filter((section) => !holders.has(section) && !namesOf(section.text).some((name) => listed.has(name)));
    if (headings.length === 1 && headings[0]?.level === 1 && labelled.size === 1)
        return [];
    const words = (0, status_js_1.wordsOf)(headings.flatMap((section) => statusOf(section)?.text ?? []));
    return headings.map((section) => {
        const { text, line, prose } = section;
        const status = statusOf(section);
        const state = status ? (0, status_js_1.knownStateOf)(status.text, `line ${status.line + 1}`) : stateIn(text);
        const optional = state === 'dropped' || (0, outline_js_1.lineageOf)(section).some((each) => (0, wording_js_1.isOptionalHeading)(each.text));
        return {
            title: text,
            line,
            section,
            items: [{ text, done: state === 'done', optional }],
            needs: (0, needs_js_1.needsIn)(text, prose.map((each) => each.text)),
            mark: status && markOf(status, words, lineAt),
        };
    });
}
function namesOf(title) {
    const label = (0, wording_js_1.labelOf)(title);
    const plain = title.replaceAll('**', '');
    const rest = label ? plain.slice(plain.indexOf(label.text) + label.text.length) : plain;
    const words = rest
        .replace(/\((?:needs|depends on)[^()]*\)/i, '')
        .replace(/^[\s:.)\]–—-]+/, '')
        .trim();
    const id = label?.kind === 'phase' ? label.text : label?.id;
    return [id, words].flatMap((name) => name?.toLowerCase() || []);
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
function listedNames({ title, ownId = '', items }) {
    const named = items.filter(({ text }) => (0, wording_js_1.labelOf)(text)?.kind !== 'number');
    return [ownId.toLowerCase(), ...namesOf(title), ...named.flatMap(({ text }) => namesOf(text))];
}
