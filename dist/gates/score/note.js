"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rules = rules;
const text_js_1 = require("../../base/text.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
function rules(loop) {
    const score = (0, state_js_1.findScore)(loop);
    if (!score)
        return [];
    const { command, direction, start, best, held, tries } = score;
    const lines = [
        `The score is the last number that \`${command}\` prints, and ${direction} is better. ` +
            `Best so far: ${(0, words_js_1.figure)(score, best.value)} (at the start ${(0, words_js_1.figure)(score, start)}, ${(0, words_js_1.noiseWords)(score)}).`,
        'Try one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. ' +
            'Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.',
        'Improve what is measured, and leave the way in which it is measured alone.',
    ];
    if (held.length > 0)
        lines.push(`A try that changes one of these is not kept: ${(0, text_js_1.firstFew)(held, 10).join(', ')}`);
    const described = tries.filter(({ what }) => what).map(lineOf);
    if (described.length > 0)
        lines.push(`Tried so far. Do not repeat these:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(described))}`);
    return lines;
}
const lineOf = ({ iteration, outcome, why, what }) => `Iteration ${iteration}, ${outcome === 'kept' ? 'kept' : 'set aside'} (${why}): ${what}`;
