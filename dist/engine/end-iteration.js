"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lookAtFiles = lookAtFiles;
exports.endIteration = endIteration;
const errors_js_1 = require("../base/errors.js");
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const journal_js_1 = require("../store/journal.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
async function lookAtFiles(loop) {
    try {
        const observed = await (0, observe_js_1.observe)(loop, false);
        if (!(0, loop_js_1.stoppedByPerson)(loop))
            (0, claim_js_1.worklistOf)(loop)?.takeStock?.(loop);
        return { observed, notices: (0, observe_js_1.skippedNotice)(observed.snapshot?.skipped, (0, loop_js_1.latestSnapshot)(loop)?.skipped) };
    }
    catch (error) {
        const notice = `The files of iteration ${loop.iteration} could not be recorded: ${(0, errors_js_1.messageOf)(error)}`;
        return { observed: { snapshot: null }, notices: [notice] };
    }
}
function endIteration(loop, message, { observed, notices }, account) {
    const { iteration } = loop;
    const keep = () => observed.snapshot &&
        (0, checkpoints_js_1.keepCheckpoint)(loop, iteration, observed.snapshot.tree).catch((error) => (0, journal_js_1.record)(loop, [{ type: 'note', iteration, text: `Checkpoint ${iteration} has no ref: ${(0, errors_js_1.messageOf)(error)}` }]));
    if ((0, loop_js_1.hasRunner)(loop))
        setImmediate(keep);
    else
        keep();
    return (0, driver_js_1.once)(loop, (current) => (0, transitions_js_1.withNotices)((0, transitions_js_1.closeIteration)(account(current), message, observed), notices));
}
