"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restorePointAt = restorePointAt;
exports.afterRewind = afterRewind;
const branch_js_1 = require("../../git/branch.js");
const refs_js_1 = require("../../git/refs.js");
const claims_js_1 = require("../../loop/claims.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const rewind_js_1 = require("../../steps/rewind.js");
const state_js_1 = require("./state.js");
function restorePointAt(loop, point, name, tree) {
    const { best, tries } = (0, state_js_1.scoreOf)(loop);
    const origin = name === state_js_1.BEST ? best : tries.findLast(({ iteration }) => iteration <= (0, restore_point_js_1.iterationIn)(name));
    const head = origin?.head ?? loop.work.base?.head;
    if (tree === best.tree)
        return { ...point, good: undefined, head };
    return { ...point, good: undefined, head, proof: undefined, stop: undefined };
}
async function afterRewind(loop, { point: { head: earlier } }) {
    const isOnBranch = (0, refs_js_1.checkedOut)(loop.folder) === loop.work.good?.branch;
    const head = (0, claims_js_1.commitsWork)(loop) && isOnBranch ? await (0, refs_js_1.headOf)(loop.folder) : null;
    if (!head || !earlier || !(await (0, branch_js_1.contains)(loop.folder, head, earlier)))
        return { leftOut: [] };
    const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
    return { commit: await (0, rewind_js_1.commitTree)(loop, head, await (0, branch_js_1.treeOfCommit)(loop.folder, earlier), message), leftOut: [] };
}
