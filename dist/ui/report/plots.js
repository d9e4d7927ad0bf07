"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.plotsSection = plotsSection;
const history_js_1 = require("../history.js");
const bar_chart_js_1 = require("./bar-chart.js");
const html_js_1 = require("./html.js");
function plotsSection({ iterations }) {
    if (iterations.length === 0)
        return html_js_1.NOTHING;
    const plots = [tokensPlot(iterations), linesPlot(iterations), planPlot(iterations)];
    return (0, html_js_1.section)('By iteration', (0, html_js_1.html) `<div class="plots">${plots}</div>`);
}
function tokensPlot(iterations) {
    const bars = iterations.map(({ iteration, own }) => ({ iteration, parts: [['tokens', own.tokens]] }));
    return (0, bar_chart_js_1.barChart)((0, html_js_1.html) `Tokens`, bars);
}
function linesPlot(iterations) {
    const bars = [];
    for (const { iteration, difference } of iterations) {
        if (difference)
            bars.push({ iteration, parts: Object.entries((0, history_js_1.linesChanged)(difference)) });
    }
    return (0, bar_chart_js_1.barChart)((0, html_js_1.html) `Lines <span class="tone pass">added</span>, <span class="tone retry">removed</span>`, bars);
}
function planPlot(iterations) {
    const bars = [];
    for (const { iteration, plan } of iterations) {
        if (plan)
            bars.push({ iteration, parts: [['done', plan.done]] });
    }
    return (0, bar_chart_js_1.barChart)((0, html_js_1.html) `Plan items done`, bars, iterations.findLast(({ plan }) => plan)?.plan?.total);
}
