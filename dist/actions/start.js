"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const attempt_js_1 = require("../base/attempt.js");
const clock_js_1 = require("../base/clock.js");
const loop_js_1 = require("../loop/loop.js");
const write_js_1 = require("../store/write.js");
const ownership_js_1 = require("./ownership.js");
const ready_js_1 = require("./ready.js");
async function start(caller, request) {
    const { loop: ready, origins, notices, discard } = await (0, ready_js_1.readyLoop)(caller, request, attempt_js_1.stopAtFailure);
    try {
        const timed = (0, loop_js_1.update)(ready, { usage: { clock: (0, clock_js_1.awakeClock)() } });
        const loop = await (0, ownership_js_1.takeOwnership)(caller, ready, request.given.force, (own) => (0, write_js_1.createLoop)(own(timed)));
        return { loop, origins, notices };
    }
    catch (error) {
        await discard();
        throw error;
    }
}
