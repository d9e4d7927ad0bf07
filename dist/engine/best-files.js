"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.leaveBestFiles = leaveBestFiles;
exports.mustLeaveBest = mustLeaveBest;
const locate_js_1 = require("../base/locate.js");
const record_js_1 = require("../gates/score/record.js");
const state_js_1 = require("../gates/score/state.js");
const goal_js_1 = require("../loop/goal.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
const steps_js_1 = require("./steps.js");
async function leaveBestFiles(ended) {
    if (!mustLeaveBest(ended))
        return ended;
    const loop = await (0, steps_js_1.makeMove)(ended);
    const { snapshot } = await (0, observe_js_1.observe)(loop, true);
    if (snapshot?.tree === loop.work.good?.tree)
        return loop;
    const setAside = await (0, steps_js_1.settingAside)(loop, { notice: 'The last try was not judged, so the best files are back.' });
    const tried = state_js_1.scoreState.set(loop, (0, record_js_1.afterTry)(loop, 'failed', 'the loop was stopped before it was judged'));
    return (0, steps_js_1.makeMove)((0, driver_js_1.whileOwning)(loop, (now) => setAside((0, loop_js_1.update)(now, tried))));
}
function mustLeaveBest(loop) {
    const isCutOff = loop.reason === 'bypassed' || (loop.status === 'cancelled' && loop.stopped_by !== 'deletion');
    if (!(0, goal_js_1.isScored)(loop.settings) || !isCutOff || loop.removed_folder)
        return false;
    const isAtWork = ({ status, folder }) => status === 'running' && (0, locate_js_1.treeOf)(folder) === (0, locate_js_1.treeOf)(loop.folder);
    return !(0, catalogue_js_1.openLoops)(loop.folder).some(isAtWork);
}
