"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ensureIdle = ensureIdle;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const ownership_js_1 = require("./ownership.js");
function ensureIdle(folder) {
    const loops = (0, catalogue_js_1.listLoops)(folder, { all: true }).loops.map((stored) => stored.loop);
    for (const other of loops.filter((loop) => (0, locate_js_1.treeOf)(loop.folder) === (0, locate_js_1.treeOf)(folder))) {
        (0, ownership_js_1.endOrphan)(other);
        if (other.status === 'running') {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is running on these files. Stop it first: ${(0, caller_js_1.spell)('terminal', 'pause', other)}`);
        }
        if ((0, ownership_js_1.isFinishing)(other)) {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`);
        }
    }
}
