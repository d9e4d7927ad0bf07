"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.figure = figure;
exports.change = change;
exports.noiseWords = noiseWords;
exports.comparison = comparison;
exports.gainMessage = gainMessage;
exports.resultLine = resultLine;
const text_js_1 = require("../../base/text.js");
const tags_js_1 = require("../../loop/tags.js");
const state_js_1 = require("./state.js");
function figure({ unit, noise }, value) {
    const shown = noise > 0 ? rounded(value, Math.min(noise, Math.abs(value) / 10 || noise)) : value;
    return unit === '' || unit === '%' ? `${shown}${unit}` : `${shown} ${unit}`;
}
function change(scale, from, to) {
    const figures = `${figure(scale, from)} to ${figure(scale, to)}`;
    if (from === 0 || from === to)
        return figures;
    return `${figures} (${to > from ? '+' : '-'}${percent((to - from) / from)})`;
}
function noiseWords(score) {
    if (score.noise === 0)
        return 'no noise';
    return `noise ±${score.start === 0 ? figure(score, score.noise) : percent(score.noise / score.start)}`;
}
function comparison(score, { value, against, runs, isGain }) {
    const basis = runs.length > 1 ? `, medians of ${runs.length} runs` : '';
    if (isGain)
        return change(score, against, value) + basis;
    const verdict = score.noise > 0 ? 'no gain beyond the noise' : 'no gain';
    return `${verdict}: ${figure(score, value)} against the best's ${figure(score, against)}${basis}`;
}
function gainMessage(loop) {
    const score = (0, state_js_1.scoreOf)(loop);
    const gain = (0, state_js_1.pendingOf)(loop);
    const paragraphs = [
        (0, text_js_1.oneLine)(`Improve the score from ${change(score, gain.against, gain.value)}`, 72),
        (0, tags_js_1.lastWords)(loop.work.last?.words ?? '', 400),
        `${(0, text_js_1.oneLine)(score.command, 200)}: ${comparison(score, gain)}\nAt the start: ${figure(score, score.start)}, ${noiseWords(score)}`,
        `Ralph loop ${loop.id}, iteration ${loop.iteration}.`,
    ];
    return `${paragraphs.join('\n\n')}\n`;
}
function resultLine(score) {
    const { start, best, target } = score;
    const aim = target === null ? '' : ` The target is ${figure({ ...score, noise: 0 }, target)}.`;
    const origin = best.iteration > 0 ? `best in iteration ${best.iteration}` : 'no gain';
    const figures = best.value === start ? figure(score, start) : change(score, start, best.value);
    return `Score: ${figures}, ${origin}, ${noiseWords(score)}.${aim}`;
}
const percent = (share) => `${rounded(Math.abs(share) * 100, Math.min(Math.abs(share) * 100, 1))}%`;
function rounded(value, step) {
    const decimals = 1 - Math.floor(Math.log10(step));
    return Number(value.toFixed(Math.min(Math.max(decimals, 0), 100)));
}
