"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.header = header;
exports.needsSection = needsSection;
const text_js_1 = require("../../base/text.js");
const delivery_state_js_1 = require("../../github/delivery-state.js");
const proof_js_1 = require("../../guard/proof.js");
const state_js_1 = require("../../guard/state.js");
const loop_js_1 = require("../../loop/loop.js");
const gate_lines_js_1 = require("../gate-lines.js");
const needs_js_1 = require("../needs.js");
const next_step_js_1 = require("../next-step.js");
const tasks_js_1 = require("../tasks.js");
const words_js_1 = require("../words.js");
const html_js_1 = require("./html.js");
const tasks_js_2 = require("./tasks.js");
const CLAIMS = {
    promise: 'The agent promised that the work is done',
    checklist: 'Every item of the plan is ticked',
    'files-moved': 'Every file has moved',
    verified: 'The work is done by its checks',
    merged: 'The pull request is merged',
    target: 'The score has reached its target',
    best: 'The files are those with the best score',
    bypassed: 'A person accepted the work in spite of its gates',
};
function header(history, needs, changedSinceJudged) {
    const { loop } = history;
    const proof = (0, proof_js_1.proofOf)(loop);
    const status = (0, words_js_1.statusText)(loop).replace(/^./, (letter) => letter.toUpperCase());
    return (0, html_js_1.html) `<header class="${proof === 'doubtful' ? 'caution' : loop.status}"><div class="quiet">Ralph loop ${(0, loop_js_1.titleOf)(loop)} · ${status} · ${(0, text_js_1.oneLine)(loop.prompt, 160)}</div>
<h1>${(0, tasks_js_1.tallyOf)(loop, needs) || (0, gate_lines_js_1.presentVerdict)(loop, changedSinceJudged) || status}</h1>
${(0, html_js_1.paragraph)(explanationOf(loop, needs, changedSinceJudged), 'lines')}
${changedSinceJudged && !(0, gate_lines_js_1.isAboutWorkSetAside)(loop) ? (0, html_js_1.paragraph)(gate_lines_js_1.CHANGED_SINCE, 'tone caution') : html_js_1.NOTHING}
${findingsCaution(loop)}${pullRequestLink(loop)}${facts(history)}</header>`;
}
function explanationOf(loop, needs, changedSinceJudged) {
    if (needs.length > 0)
        return (0, needs_js_1.detailBeside)(loop, needs);
    if (loop.status !== 'completed')
        return `${loop.detail} ${(0, next_step_js_1.nextStep)(loop, 'terminal')}`.trim();
    if (loop.reason === 'bypassed')
        return `${CLAIMS.bypassed}.`;
    if (loop.settings.plan)
        return `${claimOf(loop.tasks, loop.reason)}. ${(0, gate_lines_js_1.presentVerdict)(loop, changedSinceJudged)}`;
    const gates = loop.work.evidence.length > 1 ? 'every gate passed' : 'no other gate was set to test that';
    return `${claimOf(loop.tasks, loop.reason)}, and ${gates}.`;
}
function claimOf({ skipped, chosen }, reason) {
    if (chosen)
        return `Every task that --task names${skipped.length > 0 ? ' and that you did not skip' : ''} is done`;
    return skipped.length > 0 ? 'Every task that you did not skip is done' : CLAIMS[reason];
}
function findingsCaution(loop) {
    if ((0, state_js_1.openFindings)(loop).length === 0)
        return html_js_1.NOTHING;
    const next = (0, proof_js_1.proofOf)(loop) === 'doubtful' ? (0, next_step_js_1.nextStep)(loop, 'terminal') : '';
    return (0, html_js_1.paragraph)(next || 'There are findings to look at below.');
}
function pullRequestLink(loop) {
    const url = (0, delivery_state_js_1.pullRequestOf)(loop);
    return url?.startsWith('https://') ? (0, html_js_1.html) `<p><a href="${url}">${url}</a></p>` : html_js_1.NOTHING;
}
function facts({ loop, iterations }) {
    const files = new Set(iterations.flatMap(({ difference }) => difference?.files.map(({ path }) => path) ?? []));
    const items = [
        fact('Iterations', (0, words_js_1.counterOf)(loop)),
        fact('Time', (0, text_js_1.span)((0, words_js_1.elapsedOf)(loop))),
        fact('Tokens', (0, text_js_1.amount)(loop.usage.tokens)),
    ];
    if (loop.usage.cost > 0)
        items.push(fact('Cost', (0, text_js_1.dollars)(loop.usage.cost)));
    if (files.size > 0)
        items.push(fact('Files touched', files.size));
    return (0, html_js_1.html) `<dl class="facts">${items}</dl>`;
}
const fact = (name, value) => (0, html_js_1.html) `<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`;
function needsSection(loop, needs) {
    if (needs.length === 0)
        return html_js_1.NOTHING;
    const choices = (0, needs_js_1.choicesFor)(loop, needs, 'terminal').map(([purpose, command]) => commandLine(purpose, command));
    const whatToType = (0, html_js_1.html) `<li>${choices}${(0, html_js_1.paragraph)((0, next_step_js_1.nextStep)(loop, 'terminal'))}</li>`;
    return (0, html_js_1.listSection)('Needs you', [...needs.map((need) => needItem(loop, need)), whatToType]);
}
function needItem(loop, need) {
    const why = need.kind === 'blocked' ? (0, html_js_1.markdown)(need.why) : (0, html_js_1.paragraph)(need.why);
    const command = (0, needs_js_1.changesCommand)(loop, need.task);
    const changes = command ? commandLine('Its changes are set aside', command) : html_js_1.NOTHING;
    return (0, html_js_1.html) `<li><a href="#${(0, tasks_js_2.anchorOf)(need.task)}"><b>${(0, needs_js_1.nameOf)(need)}</b></a>${why}${changes}</li>`;
}
const commandLine = (purpose, command) => (0, html_js_1.html) `<p>${purpose}: <code>${command}</code></p>`;
