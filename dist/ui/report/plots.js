"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.plotsSection = plotsSection;
exports.scoreSection = scoreSection;
const text_js_1 = require("../../base/text.js");
const state_js_1 = require("../../work/score/state.js");
const words_js_1 = require("../../work/score/words.js");
const history_js_1 = require("../history.js");
const score_js_1 = require("../score.js");
const html_js_1 = require("./html.js");
const MOST_SPACED = 80;
const FEWEST_PLOTTED = 8;
function plotsSection({ iterations }) {
    if (iterations.length < FEWEST_PLOTTED)
        return html_js_1.NOTHING;
    const plots = [tokensPlot(iterations), linesPlot(iterations), planPlot(iterations)];
    return (0, html_js_1.section)('By iteration', (0, html_js_1.html) `<div class="plots">${plots}</div>`);
}
function tokensPlot(iterations) {
    const bars = iterations.map(({ iteration, own }) => ({ iteration, parts: [['tokens', own.tokens]] }));
    return barChart((0, html_js_1.html) `Tokens`, bars);
}
function linesPlot(iterations) {
    const bars = [];
    for (const { iteration, difference } of iterations) {
        if (difference)
            bars.push({ iteration, parts: Object.entries((0, history_js_1.linesChanged)(difference)) });
    }
    return barChart((0, html_js_1.html) `Lines <span class="tone pass">added</span>, <span class="tone retry">removed</span>`, bars);
}
function planPlot(iterations) {
    const bars = [];
    for (const { iteration, plan } of iterations) {
        if (plan)
            bars.push({ iteration, parts: [['done', plan.done]] });
    }
    return barChart((0, html_js_1.html) `Plan items done`, bars, iterations.findLast(({ plan }) => plan)?.plan?.total);
}
function barChart(title, bars, ceiling = 0) {
    const [first, last] = [bars[0], bars.at(-1)];
    if (!first || !last)
        return html_js_1.NOTHING;
    const most = bars.reduce((highest, bar) => Math.max(highest, totalOf(bar)), ceiling);
    const gap = bars.length > MOST_SPACED ? 0 : 0.12;
    const shapes = bars.map((bar, index) => rectangles(bar, { left: index + gap, width: 1 - 2 * gap, most }));
    return (0, html_js_1.html) `<figure><figcaption><span>${title}</span><span class="quiet">max ${(0, text_js_1.amount)(most)}</span></figcaption>
<svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" role="img" aria-label="Bar chart by iteration">${shapes}</svg>
<div class="axis quiet"><span>${first.iteration}</span><span>iteration</span><span>${last.iteration}</span></div></figure>`;
}
const totalOf = ({ parts }) => parts.reduce((sum, [, value]) => sum + value, 0);
function rectangles(bar, { left, width, most }) {
    const shapes = [];
    let top = 100;
    for (const [kind, value] of bar.parts) {
        if (value <= 0)
            continue;
        const height = (100 * value) / most;
        top -= height;
        shapes.push((0, html_js_1.html) `<rect class="${kind}" x="${left}" width="${width}" y="${top.toFixed(2)}" height="${height.toFixed(2)}">
<title>Iteration ${bar.iteration}: ${value} ${kind}</title></rect>`);
    }
    return shapes;
}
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
