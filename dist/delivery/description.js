"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pullTitle = pullTitle;
exports.pullBody = pullBody;
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const evidence_js_1 = require("../loop/evidence.js");
const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';
function pullTitle({ loop: { settings, prompt }, claim }) {
    const [firstLine = ''] = ((claim.kind === 'whole' && claim.title) || prompt).trim().split('\n');
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(settings.name ?? firstLine).replace(/^#+ /, ''), 72);
}
function pullBody(context, commit, earlier) {
    const own = [OPEN, ...sectionsOf(context, commit), CLOSE].join('\n\n');
    if (!earlier)
        return own;
    const from = earlier.indexOf(OPEN);
    const to = earlier.lastIndexOf(CLOSE);
    if (from < 0 || to < from)
        return `${earlier}\n\n${own}`;
    return earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length);
}
function sectionsOf({ loop, claim }, commit) {
    const { accept } = loop.settings;
    const passed = (0, evidence_js_1.evidenceOf)(loop).filter(evidence_js_1.isPass);
    const gates = [...(0, evidence_js_1.evidenceRows)(passed), ...(0, proof_words_js_1.findingLines)(loop)].join('\n');
    const sections = [
        `**${(0, proof_words_js_1.verdictOf)(loop, (0, proof_js_1.proofSoFar)(loop))}**`,
        `## What was asked\n${(0, text_js_1.quoted)((0, text_js_1.clip)(loop.prompt, loop.settings.plan ? 8_000 : 20_000))}`,
    ];
    if (claim.kind === 'whole')
        sections.push(...(claim.sections ?? []));
    if (accept.length > 0)
        sections.push(`## Acceptance criteria\n${(0, text_js_1.quoted)((0, text_js_1.clip)((0, text_js_1.bullets)(accept), 10_000))}`);
    sections.push(`## Gates passed at ${commit}\n${(0, text_js_1.quoted)((0, text_js_1.clip)(gates, 25_000))}`);
    sections.push(`Ralph loop ${loop.id}, ${(0, text_js_1.plural)(loop.iteration, 'iteration')}.`);
    return sections;
}
