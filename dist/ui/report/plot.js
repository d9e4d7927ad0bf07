"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.plot = plot;
const format_js_1 = require("../../base/format.js");
const html_js_1 = require("./html.js");
function plot(title, bars, ceiling = 0) {
    const totalOf = ({ parts }) => parts.reduce((sum, [, value]) => sum + value, 0);
    const most = bars.reduce((highest, bar) => Math.max(highest, totalOf(bar)), ceiling);
    const gap = bars.length > 80 ? 0 : 0.12;
    const shapes = bars.map((bar, index) => {
        let top = 100;
        return bar.parts.map(([kind, value]) => {
            const height = (100 * value) / (most || 1);
            top -= height;
            return (value > 0 &&
                (0, html_js_1.html) `<rect class="${kind}" x="${index + gap}" width="${1 - 2 * gap}" y="${top.toFixed(2)}" height="${height.toFixed(2)}"><title>Iteration ${bar.iteration}: ${value} ${kind}</title></rect>`);
        });
    });
    return (bars.length > 0 &&
        (0, html_js_1.html) `<figure><figcaption>${title}<span class="quiet">max ${(0, format_js_1.amount)(most)}</span></figcaption>
<svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" role="img" aria-label="Bar chart by iteration">${shapes}</svg>
<div class="axis quiet"><span>${bars[0]?.iteration}</span><span>iteration</span><span>${bars.at(-1)?.iteration}</span></div></figure>`);
}
