"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parts = void 0;
exports.stagesOf = stagesOf;
const list_js_1 = require("../delivery/list.js");
const list_js_2 = require("../gates/list.js");
const claims_js_1 = require("../loop/claims.js");
const list_js_3 = require("../work/list.js");
exports.parts = {
    commit: () => require('../steps/commit.js'),
    moves: () => require('./moves.js'),
    lanes: () => require('./lanes/prepare.js'),
    landing: () => require('./lanes/land.js'),
    reviewer: () => require('./ask-reviewer.js'),
};
function stagesOf(loop) {
    const work = (0, list_js_3.workOf)(loop);
    const stages = [work];
    if (loop.settings.parallel > 1 || loop.parallel)
        stages.push(exports.parts.lanes().stage);
    stages.push(...new Map((0, list_js_2.gatesOf)(loop, work.gates).map((gate) => [gate.name, gate])).values());
    if ((0, claims_js_1.commitsWork)(loop))
        stages.push(exports.parts.commit().stage);
    return [...stages, ...(0, list_js_1.deliveryStagesOf)(loop)];
}
