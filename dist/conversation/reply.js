"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readReply = readReply;
const clock_js_1 = require("../base/clock.js");
const text_js_1 = require("../base/text.js");
const session_js_1 = require("./session.js");
async function readReply(session, loop, input) {
    const lastBlock = input.last_assistant_message ?? '';
    const isUpToDate = ({ message }) => (0, text_js_1.collapse)(message).endsWith((0, text_js_1.collapse)(lastBlock));
    const deadline = Date.now() + (session.protocol.transcriptLag?.() ?? 0);
    let reading = (0, session_js_1.readOn)(session, loop);
    while (!isUpToDate(reading) && Date.now() < deadline) {
        await (0, clock_js_1.sleep)(15);
        reading = (0, session_js_1.readOn)(session, loop);
    }
    const whole = lastBlock && isUpToDate(reading) ? reading.message : lastBlock;
    return { reading, message: session.protocol.unescape?.(whole) ?? whole };
}
