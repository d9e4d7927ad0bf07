"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pullTitle = pullTitle;
exports.pullBody = pullBody;
const columns_js_1 = require("../../base/columns.js");
const text_js_1 = require("../../base/text.js");
const evidence_js_1 = require("../evidence.js");
const outline_js_1 = require("../plan/outline.js");
const proof_js_1 = require("../proof.js");
const state_js_1 = require("../score/state.js");
const words_js_1 = require("../score/words.js");
const verdict_js_1 = require("../verdict.js");
const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';
function pullTitle(loop) {
    const { settings, prompt } = loop;
    const chosen = (0, outline_js_1.tasksOf)(loop).filter(({ key }) => loop.tasks.chosen?.includes(key));
    const [firstLine = ''] = (chosen.map(({ title }) => title).join('; ') || prompt).trim().split('\n');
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
    const passed = (0, evidence_js_1.evidenceOf)(loop).filter(evidence_js_1.isPass);
    const gates = [...(0, evidence_js_1.evidenceRows)(passed), ...(0, verdict_js_1.findingLines)(loop)].join('\n');
    const sections = [
        `**${(0, verdict_js_1.verdictOf)(loop, (0, proof_js_1.proofSoFar)(loop))}**`,
        `## What was asked\n${(0, text_js_1.quoted)((0, text_js_1.clip)(loop.prompt, loop.settings.plan ? 8_000 : 20_000))}`,
    ];
    const score = (0, state_js_1.findScore)(loop);
    if (score)
        sections.push((0, text_js_1.quoted)((0, words_js_1.resultLine)(score)));
    const tasks = (0, outline_js_1.tasksOf)(loop);
    if (tasks.length > 0)
        sections.push(`## Tasks\n${(0, text_js_1.quoted)((0, text_js_1.clip)(taskTable(tasks), 20_000))}`);
    if (accept.length > 0)
        sections.push(`## Acceptance criteria\n${(0, text_js_1.quoted)((0, text_js_1.clip)((0, text_js_1.bullets)(accept), 10_000))}`);
    sections.push(`## Gates passed at ${commit}\n${(0, text_js_1.quoted)((0, text_js_1.clip)(gates, 25_000))}`);
    sections.push(`Ralph loop ${loop.id}, ${(0, text_js_1.plural)(loop.iteration, 'iteration')}.`);
    return sections;
}
function taskTable(tasks) {
    const rows = tasks.map(({ id, title, status, required, commit }) => [
        (0, text_js_1.oneLine)(id, 24),
        status === 'open' && !required ? 'skipped' : status,
        commit?.slice(0, 7) ?? '-',
        (0, text_js_1.oneLine)(title, 72),
    ]);
    return (0, text_js_1.inert)((0, columns_js_1.columns)(rows).join('\n'));
}
