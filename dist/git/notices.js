"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.countBytesRead = countBytesRead;
exports.unreportedOf = unreportedOf;
exports.markReported = markReported;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const checkpoints_js_1 = require("./checkpoints.js");
const manifest_js_1 = require("./manifest.js");
const shadow_js_1 = require("./shadow.js");
const LARGE = 100 * 2 ** 20;
function countBytesRead(shadow, bytes) {
    if (bytes === 0)
        return;
    const tally = readTally(shadow);
    writeTally(shadow, { ...tally, allowance: tally.allowance - bytes });
}
async function unreportedOf(place) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const tally = readTally(shadow);
    const told = new Set(tally.told);
    const leftOut = ((0, manifest_js_1.readIndexManifest)(shadow)?.leftOut ?? []).filter(([path]) => !told.has(path));
    if (tally.allowance > 0)
        return { leftOut };
    const used = await (0, checkpoints_js_1.diskUseOf)(place).catch(() => 0);
    if (used >= tally.large)
        return { leftOut, diskUse: used };
    writeTally(shadow, { ...tally, allowance: Math.max(tally.large - used, tally.large / 10) });
    return { leftOut };
}
function markReported(place, { leftOut, diskUse }) {
    if (leftOut.length === 0 && !diskUse)
        return;
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const tally = readTally(shadow);
    const told = [...tally.told, ...leftOut.map(([path]) => path)];
    writeTally(shadow, { ...tally, told, ...(diskUse && { large: diskUse * 2, allowance: diskUse }) });
}
function readTally(shadow) {
    const blank = { told: [], allowance: LARGE, large: LARGE };
    try {
        return { ...blank, ...JSON.parse((0, locate_js_1.textOf)(fileOf(shadow))) };
    }
    catch {
        return blank;
    }
}
const writeTally = (shadow, tally) => (0, node_fs_1.writeFileSync)(fileOf(shadow), JSON.stringify(tally));
const fileOf = ({ env }) => (0, node_path_1.join)(env.GIT_DIR, 'notices.json');
