"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findingsSection = findingsSection;
const finding_js_1 = require("../../guard/finding.js");
const proof_words_js_1 = require("../../guard/proof-words.js");
const state_js_1 = require("../../guard/state.js");
const html_js_1 = require("./html.js");
function findingsSection(loop) {
    const examined = (0, proof_words_js_1.examinedBy)(loop).map((line) => (0, html_js_1.html) `<li>${line}</li>`);
    const findings = (0, state_js_1.allFindings)(loop).map(findingItem);
    return (0, html_js_1.html) `${(0, html_js_1.listSection)('Guard findings', findings)}${(0, html_js_1.listSection)('Examined', examined)}`;
}
function findingItem(finding) {
    const facts = (0, proof_words_js_1.findingFacts)(finding).map(([label, text]) => (0, html_js_1.html) `<div><span class="quiet">${label}</span> <code>${text}</code></div>`);
    return (0, html_js_1.html) `<li><b>${(0, finding_js_1.placeOf)(finding)}</b>${facts}</li>`;
}
