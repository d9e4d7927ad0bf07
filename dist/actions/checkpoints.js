"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextUndoName = void 0;
exports.checkpointsOf = checkpointsOf;
exports.checkpointNamed = checkpointNamed;
exports.ensureKept = ensureKept;
const errors_js_1 = require("../base/errors.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const objects_js_1 = require("../git/objects.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
async function checkpointsOf(loop, journal) {
    if (!loop.work.base)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no checkpoints: they need git.`);
    if (!loop.settings.checkpoints && !journal.some(({ type }) => type === 'move'))
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no checkpoints: the config turned them off.`);
    const named = [...(await (0, checkpoints_js_1.keptCheckpoints)(loop))].map(([name, tree]) => [name, { tree }]);
    return new Map([...named, ...recordedCheckpoints(journal)]);
}
function recordedCheckpoints(journal) {
    const checkpoints = new Map();
    for (const entry of journal) {
        if (entry.type === 'start' && entry.loop.base)
            checkpoints.set('0', entry.loop.base);
        if (entry.type === 'iteration' && entry.snapshot)
            checkpoints.set(String(entry.iteration), entry.snapshot);
        if (entry.type === 'move')
            checkpoints.set(entry.name, { tree: entry.from });
        if (entry.type === 'rewind')
            checkpoints.set(entry.undo.name, entry.undo);
    }
    return checkpoints;
}
function checkpointNamed(checkpoints, name) {
    const checkpoint = checkpoints.get(name);
    if (checkpoint)
        return checkpoint.tree;
    const others = [...checkpoints.keys()].filter((each) => !/^\d+$/.test(each));
    const known = [`0 to ${highest(checkpoints, /^(\d+)$/)}`, ...others];
    throw new errors_js_1.Refusal(`There is no checkpoint ${JSON.stringify(name)}. This loop has ${known.join(', ')}.`);
}
const nextUndoName = (checkpoints) => `undo-${highest(checkpoints, /^undo-(\d+)$/) + 1}`;
exports.nextUndoName = nextUndoName;
async function ensureKept(loop, trees) {
    if ((await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), trees)).size === 0)
        return;
    throw new errors_js_1.Refusal(`That checkpoint of loop ${(0, loop_js_1.titleOf)(loop)} is gone, as happens after ralph prune. ralph log shows what is left.`);
}
const highest = (checkpoints, pattern) => [...checkpoints.keys()].reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[1] ?? 0)), 0);
