"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const control_js_1 = require("../actions/control.js");
const show_js_1 = require("./show.js");
exports.command = {
    verb: 'cancel',
    slash: 'cancel-ralph',
    summary: 'End a loop',
    loop: true,
    options: ['force', 'purge'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.cancelLoop)(call)),
};
