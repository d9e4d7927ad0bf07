"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.proposeGates = proposeGates;
exports.setGates = setGates;
const errors_js_1 = require("../base/errors.js");
const driver_js_1 = require("../engine/driver.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const trust_js_1 = require("../loop/trust.js");
const seal_js_1 = require("../store/seal.js");
const prepare_js_1 = require("./prepare.js");
const select_js_1 = require("./select.js");
function proposeGates(caller, wanted) {
    const loop = (0, select_js_1.findLoop)(caller, '');
    if (loop?.status !== 'running' || !(0, loop_js_1.belongsTo)(loop, caller.session))
        throw new errors_js_1.Refusal('This conversation runs no loop, so there are no gates to set.');
    if (loop.iteration > 1)
        throw new errors_js_1.Refusal('Gates can be set in the first iteration only. The person can still add them when resuming the loop.');
    const merged = options_js_1.settingKeys.flatMap((key) => {
        const [old, value] = [loop[key], wanted[key]];
        if (value === undefined)
            return [];
        if (!Array.isArray(old) || !Array.isArray(value))
            return [[key, value]];
        return [[key, [...new Map([...old, ...value].map((item) => [JSON.stringify(item), item])).values()]]];
    });
    const changed = Object.fromEntries(merged);
    if ((0, trust_js_1.loosenings)(loop, { ...loop, ...changed }).length > 0)
        throw new errors_js_1.Refusal('That would remove a gate, which only the person can do.');
    if ((0, seal_js_1.editedGates)(loop))
        throw new errors_js_1.Refusal('The gates in the state file have been edited. Undo that first.');
    return { loop, changed, powers: (0, trust_js_1.widenings)(loop, { ...loop, ...changed, host_args: [] }) };
}
async function setGates(caller, wanted) {
    const { loop, changed, powers } = proposeGates(caller, wanted);
    (0, trust_js_1.requirePermission)(caller, powers);
    const prepared = await (0, prepare_js_1.prepareGates)({ ...loop, ...changed }, { origin: loop.folder, before: loop }, changed);
    return {
        ...prepared,
        loop: (0, driver_js_1.whileDriving)(loop, (current) => (0, seal_js_1.seal)({ ...current, ...changed, delivery: prepared.loop.delivery })),
    };
}
