"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewindFiles = void 0;
exports.recordRewind = recordRewind;
exports.commitTree = commitTree;
exports.restorePointBefore = restorePointBefore;
const branch_js_1 = require("../git/branch.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const commit_js_1 = require("../git/commit.js");
const move_forward_js_1 = require("../git/move-forward.js");
const restore_js_1 = require("../git/restore.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const restore_point_js_1 = require("../loop/restore-point.js");
const gate_state_js_1 = require("../store/gate-state.js");
const journal_js_1 = require("../store/journal.js");
const list_js_1 = require("../store/migrations/list.js");
const write_js_1 = require("../store/write.js");
async function recordRewind(loop, { from, to }, undo, target) {
    (0, checkpoints_js_1.removeLeftovers)((0, shadow_js_1.shadowOf)(loop));
    (0, checkpoints_js_1.keepCheckpoint)(loop, undo, from);
    restorePointFile(undo).write(loop, (0, restore_point_js_1.restorePointOf)(loop));
    (0, journal_js_1.record)(loop, [{ type: 'rewind', to: target, tree: to, undo: { name: undo, tree: from } }]);
    (0, write_js_1.updateLoop)(loop, (now) => (0, loop_js_1.update)(now, { work: { rewinding: to } }));
}
const rewindFiles = (loop, request) => (0, restore_js_1.restoreTree)(loop, request);
exports.rewindFiles = rewindFiles;
async function commitTree(loop, head, tree, message) {
    if (tree === (await (0, branch_js_1.treeOfCommit)(loop.folder, head)))
        return undefined;
    const commit = await (0, commit_js_1.newCommit)(loop.folder, tree, [head], message);
    await (0, move_forward_js_1.moveBranch)(loop, { from: head, to: commit });
    return commit;
}
function restorePointBefore(loop, undo) {
    const point = restorePointFile(undo).find(loop);
    return point?.stop && !point.questions ? list_js_1.migrations.version2().restorePointFromVersion2(point) : point;
}
const restorePointFile = (undo) => (0, gate_state_js_1.gateFile)(undo, (z) => z.custom((value) => z.object({ records: z.object({}) }).safeParse(value).success));
