"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pullTitle = void 0;
exports.pullBody = pullBody;
const text_js_1 = require("../../base/text.js");
const evidence_js_1 = require("../evidence.js");
const proof_js_1 = require("../proof.js");
const verdict_js_1 = require("../verdict.js");
const [OPEN, CLOSE] = ['<!-- ralph -->', '<!-- /ralph -->'];
const pullTitle = (loop) => (0, text_js_1.oneLine)((0, text_js_1.inert)(loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '').replace(/^#+ /, ''), 72);
exports.pullTitle = pullTitle;
function pullBody(loop, commit, earlier) {
    const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
    const gates = [...(0, evidence_js_1.evidenceRows)(passed), ...(0, verdict_js_1.findingLines)(loop)];
    const own = [
        OPEN,
        `**${(0, verdict_js_1.verdictOf)(loop, (0, proof_js_1.proofSoFar)(loop))}**`,
        `## What was asked\n${(0, text_js_1.quoted)((0, text_js_1.clip)(loop.prompt, 20_000))}`,
        ...(loop.settings.accept.length > 0
            ? [`## Acceptance criteria\n${(0, text_js_1.quoted)((0, text_js_1.clip)((0, text_js_1.bullets)(loop.settings.accept), 10_000))}`]
            : []),
        `## Gates passed at ${commit}\n${(0, text_js_1.quoted)((0, text_js_1.clip)(gates.join('\n'), 25_000))}`,
        `Ralph loop ${loop.id}, ${(0, text_js_1.plural)(loop.iteration, 'iteration')}.`,
        CLOSE,
    ].join('\n\n');
    const [from, to] = [earlier?.indexOf(OPEN) ?? -1, earlier?.lastIndexOf(CLOSE) ?? -1];
    if (!earlier)
        return own;
    return from >= 0 && to > from
        ? earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length)
        : `${earlier}\n\n${own}`;
}
