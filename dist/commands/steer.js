"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const control_js_1 = require("../actions/control.js");
const loop_js_1 = require("../loop/loop.js");
exports.command = {
    verb: 'steer',
    slash: 'ralph-steer',
    summary: 'Give guidance for the next iteration',
    loop: true,
    options: ['force'],
    takes: '<text...>',
    verbatim: true,
    handsBack: true,
    run: async (call) => ({
        text: `Loop ${(0, loop_js_1.titleOf)(await (0, control_js_1.steerLoop)(call, call.text))} gets that with its next iteration.`,
    }),
};
