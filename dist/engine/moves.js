"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planSetAsideOf = void 0;
exports.finishMove = finishMove;
exports.takeInPause = takeInPause;
const move_js_1 = require("../steps/move.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const list_js_1 = require("../work/list.js");
const end_iteration_js_1 = require("./end-iteration.js");
const settle_js_1 = require("./settle.js");
const planSetAsideOf = (loop, why) => (0, move_js_1.planSetAside)(loop, why, (0, list_js_1.ownFilesOf)(loop));
exports.planSetAsideOf = planSetAsideOf;
async function finishMove(loop, move) {
    const left = await (0, move_js_1.makeMove)(loop, move);
    (0, list_js_1.workOf)(loop).afterMove?.(loop, move);
    return (0, move_js_1.closeMove)(loop, move, { ...(await (0, end_iteration_js_1.observe)(loop, true)), left, except: (0, list_js_1.ownFilesOf)(loop) });
}
async function takeInPause(stopped, stoppedAt) {
    const loop = await (0, settle_js_1.finishStep)(stopped);
    return (0, persons_edits_js_1.takeInPersonsEdits)(loop, stoppedAt, (0, list_js_1.surveyOf)(loop).mark);
}
