"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planSetAsideOf = void 0;
exports.finishMove = finishMove;
exports.takeInPause = takeInPause;
const good_js_1 = require("../steps/good.js");
const move_js_1 = require("../steps/move.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const driven_js_1 = require("../store/driven.js");
const list_js_1 = require("../work/list.js");
const end_iteration_js_1 = require("./end-iteration.js");
const settle_js_1 = require("./settle.js");
const planSetAsideOf = (loop, why) => (0, move_js_1.planSetAside)(loop, why, (0, list_js_1.ownFilesOf)(loop));
exports.planSetAsideOf = planSetAsideOf;
async function finishMove(loop, move) {
    const left = await (0, move_js_1.makeMove)(loop, move);
    await (0, list_js_1.workOf)(loop).afterMove?.(loop, move);
    return (0, move_js_1.closeMove)(loop, move, { ...(await (0, end_iteration_js_1.observe)(loop, true)), left, except: (0, list_js_1.ownFilesOf)(loop) });
}
async function takeInPause(stopped) {
    const moved = await (0, settle_js_1.finishStep)(stopped);
    const { good } = moved.work;
    const loop = good && (await (0, persons_edits_js_1.leftBranch)(moved)) ? (0, driven_js_1.whileOwning)(moved, (now) => (0, good_js_1.withGood)(now, good)) : moved;
    return (0, persons_edits_js_1.takeInPersonsEdits)(loop, await (0, end_iteration_js_1.peek)(loop));
}
