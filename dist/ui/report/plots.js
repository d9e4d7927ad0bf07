"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.plotsSection = plotsSection;
const format_js_1 = require("../../base/format.js");
const history_js_1 = require("../history.js");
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
    return (0, html_js_1.html) `<figure><figcaption><span>${title}</span><span class="quiet">max ${(0, format_js_1.amount)(most)}</span></figcaption>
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
