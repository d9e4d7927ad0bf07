"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const control_js_1 = require("../actions/control.js");
const loop_js_1 = require("../loop/loop.js");
exports.command = {
    verb: 'archive',
    slash: 'ralph-archive',
    summary: 'Put away a paused or ended loop',
    loop: true,
    options: ['force'],
    run: async (call) => ({ text: `Archived loop ${(0, loop_js_1.titleOf)(await (0, control_js_1.archiveLoop)(call))}. Listing with --all shows it.` }),
};
