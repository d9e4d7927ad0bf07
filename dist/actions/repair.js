"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.repair = repair;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const private_folder_js_1 = require("../base/private-folder.js");
const repair_js_1 = require("../git/repair.js");
const journal_js_1 = require("../store/journal.js");
const checkpoints_js_1 = require("./checkpoints.js");
const ownership_js_1 = require("./ownership.js");
async function repair(loop) {
    try {
        for (const folder of [(0, private_folder_js_1.privateFolderOf)(loop).dir, (0, locate_js_1.recordsOf)(loop), (0, node_path_1.dirname)((0, ownership_js_1.ownershipLockOf)(loop))])
            (0, lock_js_1.removeDeadLocks)(folder);
        if (!loop.work.base)
            return [];
        const trees = [...(0, checkpoints_js_1.recordedCheckpoints)((0, journal_js_1.readJournal)(loop))].map(([name, { tree }]) => [name, tree]);
        await (0, repair_js_1.repairCheckpoints)(loop, new Map(trees));
        return [];
    }
    catch (error) {
        return [`The checkpoints could not be checked: ${(0, errors_js_1.messageOf)(error)}`];
    }
}
