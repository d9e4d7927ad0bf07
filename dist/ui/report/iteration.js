"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.timelineSection = void 0;
exports.iterationsSection = iterationsSection;
exports.iterationItem = iterationItem;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const evidence_js_1 = require("../../loop/evidence.js");
const tags_js_1 = require("../../loop/tags.js");
const history_js_1 = require("../history.js");
const evidence_js_2 = require("./evidence.js");
const html_js_1 = require("./html.js");
const PATCH_CHARACTERS = 40_000;
function iterationsSection(loop, iterations) {
    if (iterations.length === 0)
        return html_js_1.NOTHING;
    const items = iterations.map((iteration) => iterationItem(loop, iteration, false));
    return (0, html_js_1.section)('Iterations', items);
}
function iterationItem(loop, entry, isOpen) {
    const { iteration, at, own, words, evidence, difference } = entry;
    const facts = [(0, text_js_1.clockTime)(at), (0, text_js_1.span)(own.ms), `${(0, text_js_1.amount)(own.tokens)} tokens`, `changed: ${(0, history_js_1.changeOf)(difference)}`];
    return (0, html_js_1.html) `<details id="iteration-${iteration}"${isOpen ? ' open' : ''}>
<summary><b>Iteration ${iteration}.</b> ${(0, tags_js_1.lastWords)((0, html_js_1.plainText)(words), 80)} ${badgeOf(evidence)}<span class="quiet">${facts.join(' · ')}</span></summary>
<h3>The agent said</h3>${(0, html_js_1.markdown)(words)}${gatesPart(loop, evidence)}${diffPart(loop, entry)}</details>`;
}
function badgeOf(evidence) {
    if (evidence.length === 0)
        return html_js_1.NOTHING;
    const { gate = 'gates', result = 'pass' } = evidence.findLast(({ result }) => result !== 'pass') ?? {};
    return (0, html_js_1.html) `<span class="tone ${result}">${gate} ${evidence_js_1.RESULT_WORDS[result]}</span>`;
}
function gatesPart(loop, evidence) {
    if (evidence.length === 0)
        return html_js_1.NOTHING;
    return (0, html_js_1.html) `<h3>Gates</h3>${(0, evidence_js_2.gateList)(evidence)}${evidence.map((each) => outputPart(loop, each))}`;
}
function outputPart(loop, { gate, log }) {
    if (!log)
        return html_js_1.NOTHING;
    const file = (0, locate_js_1.recordsOf)(loop, (0, node_path_1.basename)(log));
    const output = (0, node_fs_1.existsSync)(file) ? (0, text_js_1.usefulEnd)((0, files_js_1.readEnd)(file, 16_000)) : '';
    return output ? (0, html_js_1.html) `<h3>Output of ${gate}</h3><pre>${output}</pre>` : html_js_1.NOTHING;
}
function diffPart(loop, { iteration, difference }) {
    if (!difference?.files.length)
        return html_js_1.NOTHING;
    const { patch } = difference;
    const rest = (0, html_js_1.html) `<p class="quiet">Too long for this page. See all of it with <code>ralph diff ${loop.id} ${iteration}</code>.</p>`;
    if (patch === '')
        return (0, html_js_1.html) `<h3>Diff</h3>${rest}`;
    return (0, html_js_1.html) `<h3>Diff</h3><pre>${patchLines(patch)}</pre>${patch.length > PATCH_CHARACTERS ? rest : html_js_1.NOTHING}`;
}
function patchLines(patch) {
    const lines = patch.slice(0, PATCH_CHARACTERS).trimEnd().split('\n');
    const telling = lines.filter((line) => !/^(index |\+\+\+ b\/|--- a\/)/.test(line));
    return telling.map((line) => (0, html_js_1.html) `<span class="${(0, history_js_1.kindOfLine)(line)}">${line || ' '}</span>`);
}
const timelineSection = (journal) => (0, html_js_1.section)('Timeline', (0, html_js_1.html) `<ol class="card">${journal.flatMap(eventItem)}</ol>`);
exports.timelineSection = timelineSection;
function eventItem(entry) {
    const text = eventText(entry);
    if (text === undefined)
        return [];
    const day = new Date(entry.at).toDateString().slice(4, 10);
    const time = (0, html_js_1.html) `<time class="quiet" datetime="${entry.at}">${day} ${(0, text_js_1.clockTime)(entry.at)}</time>`;
    return [(0, html_js_1.html) `<li class="event">${time}<span class="lines">${text}</span></li>`];
}
function eventText(entry) {
    switch (entry.type) {
        case 'start':
            return 'Started';
        case 'note':
            return entry.text;
        case 'rewind':
            return `Files rewound to checkpoint ${entry.to}`;
        case 'status':
            if (entry.status === 'running')
                return 'Resumed';
            return (0, html_js_1.html) `<span class="tone ${entry.status}">${entry.status} (${entry.reason})</span> in iteration ${entry.iteration}. ${entry.detail}`;
        case 'gates': {
            const refusal = entry.evidence.find(({ result }) => result === 'retry');
            if (!refusal)
                return undefined;
            return (0, html_js_1.html) `<a href="#iteration-${entry.iteration}">Iteration ${entry.iteration}</a> sent back by ${refusal.gate}: ${refusal.detail}`;
        }
        default:
            return undefined;
    }
}
