"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withBase = withBase;
exports.withWorklist = withWorklist;
const node_fs_1 = require("node:fs");
const errors_js_1 = require("../base/errors.js");
const file_notices_js_1 = require("../engine/file-notices.js");
const observe_js_1 = require("../engine/observe.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const ignore_js_1 = require("../git/ignore.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const look_js_1 = require("../steps/look.js");
const record_js_1 = require("../store/record.js");
async function withBase(loop, dryRun = false) {
    (0, node_fs_1.mkdirSync)(loop.folder, { recursive: true });
    if (!dryRun)
        await (0, ignore_js_1.hideOwnFiles)(loop.folder);
    (0, record_js_1.settleInPrivateFolder)(loop);
    (0, shadow_js_1.createShadow)(loop, loop.settings.checkpoints && !dryRun);
    try {
        const shadow = (0, shadow_js_1.shadowOf)(loop);
        const snapshot = await (0, look_js_1.snapshotOf)(shadow, true);
        await (0, checkpoints_js_1.keepCheckpoint)(loop, 0, snapshot.tree);
        const clean = shadow.repository !== undefined && (await (0, run_js_1.isClean)(loop.folder));
        return { loop: (0, loop_js_1.update)(loop, { work: { base: { ...snapshot, clean } } }), notices: await (0, file_notices_js_1.takeFileNotices)(loop) };
    }
    catch (error) {
        const notice = `Ralph cannot follow the files here (${(0, errors_js_1.messageOf)(error)}). --stall, the test guards and checkpoints need git, and are off.`;
        return { loop, notices: [notice] };
    }
}
async function withWorklist(loop) {
    const { base } = loop.work;
    if (!base || !(loop.settings.plan || loop.settings.until_moved))
        return loop;
    const { snapshot } = await (0, observe_js_1.observe)(loop, false);
    return (0, loop_js_1.update)(loop, { work: { base: { ...base, ...snapshot } } });
}
