"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.PATCH_BYTES = void 0;
exports.reportOf = reportOf;
const format_js_1 = require("../../base/format.js");
const text_js_1 = require("../../base/text.js");
const state_js_1 = require("../../gates/delivery/state.js");
const state_js_2 = require("../../gates/guard/state.js");
const proof_js_1 = require("../../gates/proof.js");
const verdict_js_1 = require("../../gates/verdict.js");
const loop_js_1 = require("../../loop/loop.js");
const history_js_1 = require("../history.js");
const list_js_1 = require("../list.js");
const summary_js_1 = require("../summary.js");
const words_js_1 = require("../words.js");
const findings_js_1 = require("./findings.js");
const html_js_1 = require("./html.js");
const iteration_js_1 = require("./iteration.js");
const plot_js_1 = require("./plot.js");
const style_js_1 = require("./style.js");
exports.PATCH_BYTES = 32 * 2 ** 20;
const CLAIMS = {
    promise: 'The agent promised that the work is done',
    checklist: 'Every item of the plan is ticked',
    'files-moved': 'Every file has moved',
    verified: 'The work is done by its checks',
    merged: 'The pull request is merged',
    bypassed: 'A person accepted the work in spite of its gates',
};
function reportOf(history, changedSinceJudged) {
    const { loop, iterations, journal } = history;
    return (0, html_js_1.html) `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>Ralph loop ${(0, loop_js_1.titleOf)(loop)}: ${loop.status}</title><style>${style_js_1.style}</style></head><body>
${verdict(history, changedSinceJudged)}
<h2>Evidence</h2>${loop.work.evidence.length > 0 ? (0, iteration_js_1.gateRows)(loop.work.evidence) : (0, html_js_1.html) `<p>The agent never claimed to be done, so no gate ran.</p>`}
${(0, findings_js_1.findingsSection)(loop)}
<h2>Timeline</h2><ol class="card">${journal.map(eventRow)}</ol>
${iterations.length > 0 &&
        (0, html_js_1.html) `<h2>By iteration</h2><div class="plots">${plots(history)}</div>
<h2>Iterations</h2>${iterations.map((entry) => (0, iteration_js_1.iterationSection)(loop, entry))}`}
<h2>Prompt</h2><pre>${loop.prompt}</pre>
</body></html>
`.source;
}
function verdict({ loop, iterations }, changedSinceJudged) {
    const files = new Set(iterations.flatMap(({ difference }) => difference?.files.map(({ path }) => path) ?? []));
    const facts = {
        Iterations: (0, list_js_1.counterOf)(loop),
        Time: (0, format_js_1.span)((0, words_js_1.elapsedOf)(loop)),
        Tokens: (0, format_js_1.amount)(loop.usage.tokens),
        Cost: loop.usage.cost > 0 && (0, format_js_1.dollars)(loop.usage.cost),
        'Files touched': files.size > 0 && files.size,
    };
    const cautions = [
        changedSinceJudged && summary_js_1.CHANGED_SINCE,
        (0, state_js_2.openFindings)(loop).length > 0 && 'Tests or checks were changed. See the guard findings below.',
    ];
    const url = (0, state_js_1.pullRequestOf)(loop);
    return (0, html_js_1.html) `<header class="${(0, proof_js_1.proofOf)(loop) === 'doubtful' ? 'caution' : loop.status}"><div class="quiet">Ralph loop ${(0, loop_js_1.titleOf)(loop)}</div>
${(0, verdict_js_1.verdictOf)(loop) && (0, html_js_1.html) `<p class="tone ${(0, proof_js_1.proofOf)(loop) !== 'checked' && 'caution'}"><b>${(0, verdict_js_1.verdictOf)(loop)}</b></p>`}
<h1>${(0, words_js_1.statusText)(loop).replace(/^./, (letter) => letter.toUpperCase())}</h1>
<p><b>${(0, text_js_1.oneLine)(loop.prompt, 160)}</b></p><p>${explanation(loop)}</p>
${cautions.map((caution) => caution && (0, html_js_1.html) `<p class="tone caution">${caution}</p>`)}
${url?.startsWith('https://') && (0, html_js_1.html) `<p><a href="${url}">${url}</a></p>`}
<dl class="facts">${Object.entries(facts).map(([name, value]) => value && (0, html_js_1.html) `<div><dt class="quiet">${name}</dt><dd>${value}</dd></div>`)}</dl></header>`;
}
function explanation(loop) {
    if (loop.status !== 'completed')
        return `${loop.detail} ${(0, summary_js_1.nextStep)(loop, 'terminal')}`;
    if (loop.reason === 'bypassed')
        return `${CLAIMS.bypassed}.`;
    return `${CLAIMS[loop.reason]}, ${loop.work.evidence.length > 1 ? 'and every gate passed' : 'and no other gate was set to test that'}.`;
}
function eventRow(entry) {
    const text = eventText(entry);
    const day = new Date(entry.at).toDateString().slice(4, 10);
    return (text !== undefined &&
        (0, html_js_1.html) `<li class="event"><time class="quiet" datetime="${entry.at}">${day} ${(0, format_js_1.clockTime)(entry.at)}</time><span>${text}</span></li>`);
}
function eventText(entry) {
    if (entry.type === 'start')
        return 'Started';
    if (entry.type === 'note')
        return entry.text;
    if (entry.type === 'rewind')
        return `Files rewound to checkpoint ${entry.to}`;
    if (entry.type === 'status') {
        return entry.status === 'running'
            ? 'Resumed'
            : (0, html_js_1.html) `<span class="tone ${entry.status}">${entry.status} (${entry.reason})</span> in iteration ${entry.iteration}. ${entry.detail}`;
    }
    const refusal = entry.type === 'gates' ? entry.evidence.find(({ result }) => result === 'retry') : undefined;
    return (refusal &&
        (0, html_js_1.html) `<a href="#iteration-${entry.iteration}">Iteration ${entry.iteration}</a> sent back by ${refusal.gate}: ${refusal.detail}`);
}
function plots({ iterations }) {
    const planned = iterations.flatMap(({ iteration, plan }) => (plan ? [{ iteration, ...plan }] : []));
    const changes = iterations.flatMap(({ iteration, difference }) => difference ? [{ iteration, parts: Object.entries((0, history_js_1.linesChanged)(difference)) }] : []);
    return [
        (0, plot_js_1.plot)((0, html_js_1.html) `<span>Tokens</span>`, iterations.map(({ iteration, own }) => ({ iteration, parts: [['tokens', own.tokens]] }))),
        (0, plot_js_1.plot)((0, html_js_1.html) `<span>Lines <span class="tone pass">added</span>, <span class="tone retry">removed</span></span>`, changes),
        (0, plot_js_1.plot)((0, html_js_1.html) `<span>Plan items done</span>`, planned.map(({ iteration, done }) => ({ iteration, parts: [['done', done]] })), planned.at(-1)?.total),
    ];
}
