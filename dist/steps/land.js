"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.landingBranchOf = void 0;
exports.landCommit = landCommit;
exports.afterLanding = afterLanding;
exports.ensureOnBranch = ensureOnBranch;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const move_forward_js_1 = require("../git/move-forward.js");
const refs_js_1 = require("../git/refs.js");
const run_js_1 = require("../git/run.js");
const MOST_TRIES = 5;
async function landCommit(home, commit, options) {
    for (let tries = 1;; tries++) {
        try {
            return await (0, move_forward_js_1.moveForward)(home, commit, options);
        }
        catch (error) {
            if (!(error instanceof run_js_1.GitFailure) || tries === MOST_TRIES)
                throw error;
            await (0, clock_js_1.sleep)(100 * 2 ** tries);
        }
    }
}
function afterLanding(result, hasPlanChanged) {
    if (result.kind === 'moved')
        return { kind: 'landed' };
    if (result.kind === 'diverged' || hasPlanChanged)
        return { kind: 'merge-again' };
    return { kind: 'blocked', files: result.files };
}
function ensureOnBranch(loop) {
    if ((0, refs_js_1.checkedOut)(loop.folder) === loop.parallel?.branch)
        return;
    throw new errors_js_1.Refusal(`Tasks land on ${(0, exports.landingBranchOf)(loop)}, which is no longer checked out. Switch back to it, and resume.`);
}
const landingBranchOf = ({ parallel }) => parallel?.branch.replace('refs/heads/', '') ?? '';
exports.landingBranchOf = landingBranchOf;
