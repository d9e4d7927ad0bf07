"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scoreSection = scoreSection;
const state_js_1 = require("../../work/score/state.js");
const words_js_1 = require("../../work/score/words.js");
const score_js_1 = require("../score.js");
const html_js_1 = require("./html.js");
const PLOT = { left: 2, width: 96, top: 12, height: 66 };
const NO_SCORE = '94%';
function scoreSection(loop) {
    const score = (0, state_js_1.findScore)(loop);
    if (!score)
        return html_js_1.NOTHING;
    const values = [score.start, ...score.tries.flatMap(({ value }) => value ?? [])];
    if (score.target !== null)
        values.push(score.target);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    const axes = axesOf(score, lowest, highest);
    const marks = score.tries.map((tried) => mark(tried, axes, (0, score_js_1.outcomeOf)(loop, tried.iteration) ?? ''));
    return (0, html_js_1.section)('Score', (0, html_js_1.html) `<figure class="score"><figcaption><span>${(0, words_js_1.resultLine)(score)}</span></figcaption>
<svg role="img" aria-label="The score of each try">${level(score, highest, axes, -6)}${level(score, lowest, axes, 16)}
${bestLine(score, axes)}<circle class="start" cx="${axes.x(0)}" cy="${axes.y(score.start)}" r="4"><title>Start: ${(0, words_js_1.figure)(score, score.start)}</title></circle>${marks}</svg>
<div class="axis quiet"><span>start</span><span>iteration</span><span>${axes.last}</span></div>
<p class="quiet"><span class="tone pass">●</span> kept, ○ no gain, <span class="tone retry">●</span> failed, · no change.
The bottom row has no score. The line is the best so far, and ${score.direction} is better.</p></figure>`);
}
function axesOf({ tries }, lowest, highest) {
    const last = tries.at(-1)?.iteration ?? 1;
    const shareOf = (value) => (highest === lowest ? 0.5 : (highest - value) / (highest - lowest));
    return {
        last,
        x: (iteration) => `${(PLOT.left + (PLOT.width * iteration) / last).toFixed(2)}%`,
        y: (value) => `${(PLOT.top + PLOT.height * shareOf(value)).toFixed(2)}%`,
    };
}
function level(score, value, { y }, offset) {
    const label = value === score.target ? `target ${(0, words_js_1.figure)(score, value)}` : (0, words_js_1.figure)(score, value);
    return (0, html_js_1.html) `<line class="grid" x2="100%" y1="${y(value)}" y2="${y(value)}"/><text y="${y(value)}" dy="${offset}">${label}</text>`;
}
function bestLine({ start, tries }, { x, y, last }) {
    const gains = tries.filter(({ outcome }) => outcome === 'kept');
    const steps = [{ iteration: 0, value: start }, ...gains];
    return steps.map(({ iteration, value = start }, index) => {
        const { iteration: until = last, value: next = value } = steps[index + 1] ?? {};
        return (0, html_js_1.html) `<line x1="${x(iteration)}" x2="${x(until)}" y1="${y(value)}" y2="${y(value)}"/>
<line x1="${x(until)}" x2="${x(until)}" y1="${y(value)}" y2="${y(next)}"/>`;
    });
}
function mark({ iteration, outcome, value }, { x, y }, words) {
    const radius = outcome === 'idle' ? 2 : 5;
    return (0, html_js_1.html) `<a href="#iteration-${iteration}"><circle class="try-${outcome}" cx="${x(iteration)}" cy="${value === undefined ? NO_SCORE : y(value)}" r="${radius}">
<title>Iteration ${iteration}, ${words}</title></circle></a>`;
}
