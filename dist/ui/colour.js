"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.colourOf = exports.RESULT_COLOURS = void 0;
exports.paint = paint;
const proof_js_1 = require("../guard/proof.js");
const CODES = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 };
const STATUS_COLOURS = {
    running: 'cyan',
    paused: 'yellow',
    completed: 'green',
    failed: 'red',
    cancelled: 'dim',
};
exports.RESULT_COLOURS = {
    pass: 'green',
    flaky: 'yellow',
    retry: 'red',
    wait: 'yellow',
    pause: 'yellow',
};
function paint(colour, text) {
    const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    return colour && hasColour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}
const colourOf = (loop) => ((0, proof_js_1.proofOf)(loop) === 'doubtful' ? 'yellow' : STATUS_COLOURS[loop.status]);
exports.colourOf = colourOf;
