"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.setGates = setGates;
exports.proposeGates = proposeGates;
const errors_js_1 = require("../base/errors.js");
const edits_js_1 = require("../loop/edits.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const trust_js_1 = require("../loop/trust.js");
const driven_js_1 = require("../store/driven.js");
const prepare_js_1 = require("./prepare.js");
const select_js_1 = require("./select.js");
async function setGates(caller, wanted) {
    const { loop, settings, powers } = proposeGates(caller, wanted);
    (0, trust_js_1.requirePermission)(caller, powers);
    (0, prepare_js_1.checkReviewer)(caller, (0, loop_js_1.update)(loop, { settings }));
    const prepared = await (0, prepare_js_1.prepareGates)((0, loop_js_1.update)(loop, { settings }), { origin: loop.folder, before: loop }, settings);
    const stored = (0, driven_js_1.whileDriving)(loop, (current) => prepared.apply((0, loop_js_1.update)(current, { settings })));
    return { ...prepared, loop: stored };
}
function proposeGates(caller, wanted) {
    const loop = (0, select_js_1.findLoop)(caller, '');
    if (loop?.status !== 'running' || !(0, loop_js_1.belongsTo)(loop, caller.session)) {
        throw new errors_js_1.Refusal('This conversation runs no loop, so there are no gates to set.');
    }
    if (loop.iteration > 1) {
        throw new errors_js_1.Refusal('Gates can be set in the first iteration only. The person can still add them when resuming the loop.');
    }
    const keys = options_js_1.settingKeys.filter((key) => wanted[key] !== undefined);
    const settings = Object.fromEntries(keys.map((key) => [key, merge(loop.settings[key], wanted[key])]));
    const next = { ...loop.settings, ...settings, host_args: [] };
    if ((0, trust_js_1.loosenings)(loop.settings, next).length > 0)
        throw new errors_js_1.Refusal('That would remove a gate, which only the person can do.');
    if ((0, edits_js_1.hasEdits)(loop))
        throw new errors_js_1.Refusal('The gates in the state file have been edited. Undo that first.');
    return { loop, settings, powers: (0, trust_js_1.widenings)(loop.settings, next) };
}
function merge(current, wanted) {
    if (!Array.isArray(current) || !Array.isArray(wanted))
        return wanted;
    const byContent = new Map([...current, ...wanted].map((item) => [JSON.stringify(item), item]));
    return [...byContent.values()];
}
