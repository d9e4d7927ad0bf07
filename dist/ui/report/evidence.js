"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gateList = void 0;
exports.evidenceSection = evidenceSection;
exports.findingsSection = findingsSection;
exports.findingItem = findingItem;
const finding_js_1 = require("../../guard/finding.js");
const proof_words_js_1 = require("../../guard/proof-words.js");
const state_js_1 = require("../../guard/state.js");
const evidence_js_1 = require("../../loop/evidence.js");
const gate_lines_js_1 = require("../gate-lines.js");
const html_js_1 = require("./html.js");
function evidenceSection(loop, changedSinceJudged) {
    const evidence = (0, evidence_js_1.evidenceOf)(loop, changedSinceJudged);
    const caveat = (0, html_js_1.paragraph)((0, gate_lines_js_1.caveatOf)(loop, false), 'tone caution');
    if (evidence.length > 0)
        return (0, html_js_1.section)('Evidence', [(0, exports.gateList)(evidence), caveat]);
    return (0, html_js_1.section)('Evidence', (0, html_js_1.paragraph)('No claim of being done stands for these files, so no gate has judged them.'));
}
const gateList = (evidence) => (0, html_js_1.html) `<ul class="card">${evidence.map(gateItem)}</ul>`;
exports.gateList = gateList;
function gateItem(evidence) {
    const { gate, result, stale, detail, content = '' } = evidence;
    return (0, html_js_1.html) `<li class="row ${stale ? 'caution' : result}"><b>${gate}</b><span class="tone">${(0, evidence_js_1.resultOf)(evidence)}</span>
<span>${(0, evidence_js_1.detailOf)(detail)}</span><code class="quiet" title="The content that this holds for">${content.slice(0, 7)}</code></li>`;
}
function findingsSection(loop) {
    const examined = (0, proof_words_js_1.examinedBy)(loop).map((line) => (0, html_js_1.html) `<li>${line}</li>`);
    const findings = (0, state_js_1.allFindings)(loop)
        .filter(({ task = '' }) => !loop.tasks.records[task]?.iterations)
        .map(findingItem);
    return (0, html_js_1.html) `${(0, html_js_1.listSection)('Guard findings', findings)}${(0, html_js_1.listSection)('Examined', examined)}`;
}
function findingItem(finding) {
    const facts = (0, proof_words_js_1.findingFacts)(finding).map(([label, text]) => (0, html_js_1.html) `<div><span class="quiet">${label}</span> <code>${text}</code></div>`);
    return (0, html_js_1.html) `<li><b>${(0, finding_js_1.placeOf)(finding)}</b>${facts}</li>`;
}
