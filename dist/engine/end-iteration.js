"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.megabytes = exports.peek = void 0;
exports.lookAtFiles = lookAtFiles;
exports.endIteration = endIteration;
exports.observe = observe;
exports.takeFileNotices = takeFileNotices;
const errors_js_1 = require("../base/errors.js");
const secrets_js_1 = require("../base/secrets.js");
const text_js_1 = require("../base/text.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const notices_js_1 = require("../git/notices.js");
const run_js_1 = require("../git/run.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const look_js_1 = require("../steps/look.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const list_js_1 = require("../work/list.js");
const driver_js_1 = require("./driver.js");
async function lookAtFiles(loop) {
    try {
        const observed = await observe(loop, false);
        if (!(0, loop_js_1.stoppedByPerson)(loop))
            (0, list_js_1.workOf)(loop).recordChanges?.(loop);
        if (!observed.snapshot)
            return { observed, notices: [] };
        (0, checkpoints_js_1.keepCheckpoint)(loop, loop.iteration, observed.snapshot.tree);
        const takeIn = await (0, persons_edits_js_1.planPersonsEdits)(loop, observed.snapshot);
        const unreported = await (0, notices_js_1.unreportedOf)(loop);
        if (unreported.leftOut.length === 0 && !unreported.diskUse)
            return { observed, takeIn, notices: [] };
        return { observed, takeIn, unreported, notices: fileNotices(unreported) };
    }
    catch (error) {
        const notice = `The files of iteration ${loop.iteration} could not be recorded: ${(0, errors_js_1.messageOf)(error)}`;
        return { observed: { snapshot: null }, notices: [notice] };
    }
}
function endIteration(loop, message, { observed, takeIn = (same) => same, notices, unreported }, account, agent = (0, agent_name_js_1.hostOf)(loop.settings.host)) {
    const next = (0, driver_js_1.once)(loop, (current) => (0, transitions_js_1.withNotices)((0, transitions_js_1.closeIteration)(account(takeIn(current)), (0, secrets_js_1.mask)(message), { ...observed, agent }), notices));
    if (next && unreported)
        (0, notices_js_1.markReported)(loop, unreported);
    return next;
}
async function observe(loop, thorough) {
    const { mark, plan } = (0, list_js_1.surveyOf)(loop);
    return { plan, snapshot: await (0, look_js_1.lookAt)(loop, thorough, mark) };
}
const peek = (loop) => (0, look_js_1.peekAt)(loop, (0, list_js_1.surveyOf)(loop).mark);
exports.peek = peek;
const WHY = {
    large: 'being over 10 MB',
    unreadable: 'being unreadable',
    special: 'not being a regular file',
    repository: 'being a git repository of its own',
};
function fileNotices({ leftOut, diskUse }) {
    const notices = [];
    for (const [omission, why] of Object.entries(WHY)) {
        const names = leftOut.filter(([, each]) => each === omission).map(([path]) => (0, run_js_1.readable)(path));
        if (names.length > 0)
            notices.push(`Left out of checkpoints, ${why}: ${(0, text_js_1.firstFew)(names, 20).join(', ')}`);
    }
    if (diskUse) {
        notices.push(`This loop's checkpoints take ${(0, exports.megabytes)(diskUse)}, and each new version of a large file adds to that. ` +
            'Have git ignore such files if you can. Once the loop has ended, ralph prune 0 drops its checkpoints.');
    }
    return notices;
}
async function takeFileNotices(place) {
    const unreported = await (0, notices_js_1.unreportedOf)(place);
    (0, notices_js_1.markReported)(place, unreported);
    return fileNotices(unreported);
}
const megabytes = (bytes) => bytes < 2 ** 20 ? 'under 1 MB' : `${Math.round(bytes / 2 ** 20)} MB`;
exports.megabytes = megabytes;
