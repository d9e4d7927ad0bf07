"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
exports.steeredMessage = steeredMessage;
const steer_js_1 = require("../actions/steer.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const task_flag_js_1 = require("./task-flag.js");
exports.command = {
    verb: 'steer',
    slash: 'ralph-steer',
    summary: 'Give guidance to the loop or to one task, and reopen what is done',
    loop: true,
    options: ['task', 'force'],
    takes: '<text...>',
    verbatim: true,
    handsBack: true,
    async run(call) {
        const { task, text } = (0, task_flag_js_1.addressOf)(call);
        return { text: steeredMessage(await (0, steer_js_1.steerLoop)(call, text, task), call.caller.syntax) };
    },
};
function steeredMessage({ loop, task }, syntax) {
    const taken = task
        ? `Task ${task.id} is ready, and gets that when its turn comes.`
        : `Loop ${(0, loop_js_1.titleOf)(loop)} gets that with its next iteration.`;
    const isWaiting = loop.status !== 'running' && !loop.owner.yielded;
    return isWaiting ? `${taken}\nContinue with ${(0, caller_js_1.spell)(syntax, 'resume', loop)}.` : taken;
}
