"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_COLOURS = exports.paint = exports.progressOf = exports.elapsedOf = exports.statusText = void 0;
exports.spentBy = spentBy;
const clock_js_1 = require("../base/clock.js");
const format_js_1 = require("../base/format.js");
const note_js_1 = require("../loop/note.js");
const statusText = ({ status, reason, archived }) => `${status}${reason ? ` (${reason})` : ''}${archived ? ', archived' : ''}`;
exports.statusText = statusText;
const elapsedOf = ({ status, usage: { elapsed_ms, clock } }) => elapsed_ms + (status === 'running' && clock > 0 ? Math.max(0, (0, clock_js_1.awakeClock)() - clock) : 0);
exports.elapsedOf = elapsedOf;
function spentBy(loop) {
    const { tokens, cost } = loop.usage;
    const { last } = loop.work;
    const parts = [
        (0, format_js_1.span)((0, exports.elapsedOf)(loop)),
        tokens > 0 && `${(0, format_js_1.amount)(tokens)} tokens`,
        cost > 0 && (0, format_js_1.dollars)(cost),
        last?.plan && `${last.plan.done}/${last.plan.total} done`,
    ];
    return parts.filter((part) => typeof part === 'string');
}
const progressOf = (loop) => [(0, note_js_1.iterationOf)(loop), ...spentBy(loop)].join(' · ');
exports.progressOf = progressOf;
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
