"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lookAtFiles = lookAtFiles;
exports.endIteration = endIteration;
const errors_js_1 = require("../base/errors.js");
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const notices_js_1 = require("../git/notices.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
async function lookAtFiles(loop) {
    try {
        const observed = await (0, observe_js_1.observe)(loop, false);
        if (!(0, loop_js_1.stoppedByPerson)(loop))
            (0, claim_js_1.worklistOf)(loop)?.recordPlanChanges?.(loop);
        if (!observed.snapshot)
            return { observed, notices: [] };
        const failures = await keep(loop, observed.snapshot.tree);
        const untold = await (0, notices_js_1.untoldOf)(loop);
        if (untold.leftOut.length === 0 && !untold.diskUse)
            return { observed, notices: failures };
        const { fileNotices } = await import('./file-notices.js');
        return { observed, untold, notices: [...failures, ...fileNotices(untold)] };
    }
    catch (error) {
        const notice = `The files of iteration ${loop.iteration} could not be recorded: ${(0, errors_js_1.messageOf)(error)}`;
        return { observed: { snapshot: null }, notices: [notice] };
    }
}
function endIteration(loop, message, { observed, notices, untold }, account, agent = (0, agent_name_js_1.hostOf)(loop.settings.host)) {
    const next = (0, driver_js_1.once)(loop, (current) => (0, transitions_js_1.withNotices)((0, transitions_js_1.closeIteration)(account(current), message, { ...observed, agent }), notices));
    if (next && untold)
        (0, notices_js_1.markTold)(loop, untold);
    return next;
}
async function keep(loop, tree) {
    try {
        await (0, checkpoints_js_1.keepCheckpoint)(loop, loop.iteration, tree);
        return [];
    }
    catch (error) {
        return [`Checkpoint ${loop.iteration} has no ref until the loop is next resumed: ${(0, errors_js_1.messageOf)(error)}`];
    }
}
