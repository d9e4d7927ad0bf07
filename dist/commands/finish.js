"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const control_js_1 = require("../actions/control.js");
const show_js_1 = require("./show.js");
exports.command = {
    verb: 'finish',
    slash: 'ralph-finish',
    summary: 'Accept the work in spite of its gates',
    loop: true,
    options: ['force'],
    run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.finishLoop)(call)),
};
