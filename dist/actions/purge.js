"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.purge = purge;
const node_fs_1 = require("node:fs");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const store_js_1 = require("../gates/hidden/store.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
async function purge(place) {
    await (0, checkpoints_js_1.dropCheckpoints)(place).catch((error) => {
        if ((0, errors_js_1.codeOf)(error) !== 'ENOENT')
            throw error;
    });
    for (const folder of [(0, private_folder_js_1.privateFolderOf)(place).dir, (0, locate_js_1.recordsOf)(place), (0, store_js_1.hiddenFolderOf)(place)])
        (0, node_fs_1.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}
