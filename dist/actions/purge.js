"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.purgeCancelled = purgeCancelled;
exports.purge = purge;
const node_fs_1 = require("node:fs");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const temporary_js_1 = require("../checks/temporary.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const loop_js_1 = require("../loop/loop.js");
const policy_js_1 = require("../sandbox/policy.js");
const LONGEST_WAIT_MS = 10_000;
async function purgeCancelled(loop) {
    const runner = (0, loop_js_1.hasRunner)(loop) && loop.owner.process;
    if (runner && (0, process_js_1.isAlive)(runner)) {
        await purge(loop).catch(() => { });
        const deadline = Date.now() + LONGEST_WAIT_MS;
        while ((0, process_js_1.isAlive)(runner) && Date.now() < deadline)
            await (0, clock_js_1.sleep)(50);
    }
    await purge(loop);
}
async function purge(place) {
    await (0, checkpoints_js_1.moveRefsIn)(place).catch((error) => {
        if ((0, errors_js_1.codeOf)(error) !== 'ENOENT')
            throw error;
    });
    (0, temporary_js_1.removeAbandonedCopies)();
    (0, policy_js_1.removeOwnFolder)(place);
    for (const folder of [(0, private_folder_js_1.privateFolderOf)(place).dir, (0, locate_js_1.recordsOf)(place), (0, private_folder_js_1.hiddenFolderOf)(place)])
        (0, node_fs_1.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}
