"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_COLOURS = exports.paint = exports.progressOf = exports.elapsedOf = exports.standingOf = exports.lastWords = exports.clockTime = exports.dollars = void 0;
exports.span = span;
exports.amount = amount;
exports.spentBy = spentBy;
exports.columns = columns;
exports.fit = fit;
const feed_js_1 = require("../loop/feed.js");
const text_js_1 = require("../loop/text.js");
const clock_js_1 = require("../system/clock.js");
function span(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return `${seconds}s`;
    return seconds < 3600
        ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
        : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}
function amount(count) {
    if (count < 1000)
        return String(count);
    const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
    return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}
const dollars = (cost) => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);
exports.dollars = dollars;
const clockTime = (time) => new Date(time).toTimeString().slice(0, 5);
exports.clockTime = clockTime;
const lastWords = (words, length = 100) => (0, text_js_1.oneLine)((0, text_js_1.inert)(words.replace(/<(promise|accept)>.*?<\/\1>\s*$/gms, '')), length) ||
    (0, text_js_1.oneLine)((0, text_js_1.inert)(words), length) ||
    '(said nothing)';
exports.lastWords = lastWords;
const standingOf = ({ status, reason, archived }) => `${status}${reason ? ` (${reason})` : ''}${archived ? ', archived' : ''}`;
exports.standingOf = standingOf;
const elapsedOf = ({ status, elapsed_ms, clock }) => elapsed_ms + (status === 'running' && clock > 0 ? Math.max(0, (0, clock_js_1.awakeClock)() - clock) : 0);
exports.elapsedOf = elapsedOf;
function spentBy(loop) {
    const { tokens, cost, last } = loop;
    const parts = [
        span((0, exports.elapsedOf)(loop)),
        tokens > 0 && `${amount(tokens)} tokens`,
        cost > 0 && (0, exports.dollars)(cost),
        last?.plan && `${last.plan.done}/${last.plan.total} done`,
    ];
    return parts.filter((part) => typeof part === 'string');
}
const progressOf = (loop) => [(0, feed_js_1.iterationOf)(loop), ...spentBy(loop)].join(' · ');
exports.progressOf = progressOf;
function columns(rows, indent = '') {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
    return rows.map((row) => (indent + row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).trimEnd());
}
const COLOURS = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 };
const paint = (colour, text) => process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m`
    : text;
exports.paint = paint;
exports.STATUS_COLOURS = {
    running: 'cyan',
    paused: 'yellow',
    completed: 'green',
    failed: 'red',
    cancelled: 'dim',
};
function fit(text, width = (process.stdout.columns || 80) - 1) {
    let used = 0;
    const chars = [...(0, text_js_1.inert)(text).replace(/[\n\t]/g, ' ')];
    const kept = chars.filter((char) => {
        used += /[\u1100-\u115f\u2e80-\ud7a3\uf900-\uff60]|\p{Emoji_Presentation}/u.test(char) ? 2 : 1;
        return used < width;
    });
    return used <= width ? chars.join('') : `${kept.join('')}…`;
}
