"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.repairCheckpoints = repairCheckpoints;
exports.removeLeftovers = removeLeftovers;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const process_js_1 = require("../base/process.js");
const checkpoints_js_1 = require("./checkpoints.js");
const objects_js_1 = require("./objects.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function repairCheckpoints(place, checkpoints) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    removeLeftovers(shadow);
    (0, checkpoints_js_1.removeRefLocks)(place);
    if (!shadow.shared)
        return;
    const kept = await (0, checkpoints_js_1.keptCheckpoints)(place);
    const lacking = [...checkpoints].filter(([name]) => !kept.has(name));
    const whole = await wholeAmong(shadow, [...new Set(lacking.map(([, tree]) => tree))]);
    const creations = lacking.filter(([, tree]) => whole.has(tree));
    const input = (0, run_js_1.lineInput)(creations.map(([name, tree]) => `create ${(0, checkpoints_js_1.refOf)(place, name)} ${tree}`));
    if (input)
        await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', '--stdin'], { cwd: shadow.cwd, input });
}
function removeLeftovers({ env }) {
    for (const name of (0, locate_js_1.namesIn)(env.GIT_DIR)) {
        const writer = /^(?:scratch|index|index\.json)\.(\d+)/.exec(name)?.[1];
        if (writer ? !(0, process_js_1.isAlive)({ pid: Number(writer) }) : name === 'index.lock')
            (0, files_js_1.removeFile)((0, node_path_1.join)(env.GIT_DIR, name));
    }
}
async function wholeAmong(shadow, trees) {
    const missing = await (0, objects_js_1.missingObjects)(shadow, trees);
    const found = trees.filter((tree) => !missing.has(tree));
    if (found.length === 0 || (await (0, objects_js_1.areWhole)(shadow, found)))
        return new Set(found);
    const whole = new Set();
    for (const tree of found)
        if (await (0, objects_js_1.areWhole)(shadow, [tree]))
            whole.add(tree);
    return whole;
}
