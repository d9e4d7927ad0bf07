"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.archive = exports.finish = exports.cancel = exports.pause = void 0;
const control_js_1 = require("../actions/control.js");
const loop_js_1 = require("../loop/loop.js");
const show_js_1 = require("./show.js");
exports.pause = {
    verb: 'pause',
    slash: 'ralph-pause',
    summary: 'Pause a loop after its current iteration',
    loop: true,
    options: ['force'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.pauseLoop)(call)),
};
exports.cancel = {
    verb: 'cancel',
    slash: 'cancel-ralph',
    summary: 'End a loop',
    loop: true,
    options: ['force', 'purge'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.cancelLoop)(call)),
};
exports.finish = {
    verb: 'finish',
    slash: 'ralph-finish',
    summary: 'Accept the work in spite of its gates',
    loop: true,
    options: ['force'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.finishLoop)(call)),
};
exports.archive = {
    verb: 'archive',
    slash: 'ralph-archive',
    summary: 'Put away a paused or ended loop',
    loop: true,
    options: ['force'],
    run: async (call) => ({ text: `Archived loop ${(0, loop_js_1.titleOf)(await (0, control_js_1.archiveLoop)(call))}. Listing with --all shows it.` }),
};
