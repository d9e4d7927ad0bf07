"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const control_js_1 = require("../actions/control.js");
const show_js_1 = require("./show.js");
exports.command = {
    verb: 'pause',
    slash: 'ralph-pause',
    summary: 'Pause a loop after its current iteration',
    loop: true,
    options: ['force'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.pauseLoop)(call)),
};
