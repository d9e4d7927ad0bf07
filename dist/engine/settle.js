"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.finishStep = finishStep;
exports.settleFiles = settleFiles;
exports.setAsideNow = setAsideNow;
const loop_js_1 = require("../loop/loop.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const driven_js_1 = require("../store/driven.js");
const list_js_1 = require("../work/list.js");
const list_js_2 = require("./list.js");
async function finishStep(loop) {
    const { step } = loop.work;
    return step && step.kind !== 'land' ? list_js_2.parts.moves().finishMove(loop, step) : loop;
}
async function settleFiles(found) {
    const loop = await finishStep(found);
    const abandoned = await (0, list_js_1.workOf)(loop).abandoned?.(loop);
    return abandoned && !(await (0, persons_edits_js_1.leftBranch)(loop)) ? setAsideNow(loop, abandoned) : loop;
}
async function setAsideNow(loop, { changes = {}, ...why }) {
    const withStep = await list_js_2.parts.moves().planSetAsideOf(loop, why);
    return finishStep((0, driven_js_1.whileOwning)(loop, (now) => withStep((0, loop_js_1.update)(now, changes))));
}
