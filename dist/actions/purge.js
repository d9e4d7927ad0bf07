"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.purge = purge;
const node_fs_1 = require("node:fs");
const checkpoints_js_1 = require("../git/checkpoints.js");
const refusal_js_1 = require("../loop/refusal.js");
const locate_js_1 = require("../store/locate.js");
const vault_js_1 = require("../store/vault.js");
async function purge(place) {
    for (const folder of [(0, vault_js_1.vaultOf)(place).dir, (0, locate_js_1.recordsOf)(place)])
        (0, node_fs_1.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    await (0, checkpoints_js_1.dropCheckpoints)(place).catch((error) => {
        if ((0, refusal_js_1.codeOf)(error) !== 'ENOENT')
            throw error;
    });
}
