"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pullTitle = pullTitle;
exports.pullBody = pullBody;
const text_js_1 = require("../../base/text.js");
const evidence_js_1 = require("../evidence.js");
const proof_js_1 = require("../proof.js");
const verdict_js_1 = require("../verdict.js");
const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';
function pullTitle({ settings, prompt }) {
    const [firstLine = ''] = prompt.trim().split('\n');
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(settings.name ?? firstLine).replace(/^#+ /, ''), 72);
}
function pullBody(loop, commit, earlier) {
    const own = [OPEN, ...sectionsOf(loop, commit), CLOSE].join('\n\n');
    if (!earlier)
        return own;
    const from = earlier.indexOf(OPEN);
    const to = earlier.lastIndexOf(CLOSE);
    if (from < 0 || to < from)
        return `${earlier}\n\n${own}`;
    return earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length);
}
function sectionsOf(loop, commit) {
    const { accept } = loop.settings;
    const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
    const gates = [...(0, evidence_js_1.evidenceRows)(passed), ...(0, verdict_js_1.findingLines)(loop)].join('\n');
    const sections = [
        `**${(0, verdict_js_1.verdictOf)(loop, (0, proof_js_1.proofSoFar)(loop))}**`,
        `## What was asked\n${(0, text_js_1.quoted)((0, text_js_1.clip)(loop.prompt, 20_000))}`,
    ];
    if (accept.length > 0)
        sections.push(`## Acceptance criteria\n${(0, text_js_1.quoted)((0, text_js_1.clip)((0, text_js_1.bullets)(accept), 10_000))}`);
    sections.push(`## Gates passed at ${commit}\n${(0, text_js_1.quoted)((0, text_js_1.clip)(gates, 25_000))}`);
    sections.push(`Ralph loop ${loop.id}, ${(0, text_js_1.plural)(loop.iteration, 'iteration')}.`);
    return sections;
}
