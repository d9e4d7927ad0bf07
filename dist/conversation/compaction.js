"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onCompaction = onCompaction;
const next_iteration_js_1 = require("../engine/next-iteration.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const session_js_1 = require("./session.js");
async function onCompaction(session, part) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (loop?.status !== 'running' || loop.phase !== 'working' || !(0, loop_js_1.belongsTo)(loop, session.id))
        return {};
    const note = await (0, next_iteration_js_1.noteFor)((0, loop_js_1.update)(loop, { messages: { guidance: [] } }), true);
    const whole = (0, note_js_1.feed)(loop, note);
    const room = session.protocol.contextLimit - 100;
    if (whole.length <= room)
        return part === 1 ? { feed: whole } : {};
    const parts = split(whole, room);
    const text = parts[part - 1];
    return text ? { feed: `[Ralph: the task, part ${part} of ${parts.length}]\n${text}` } : {};
}
function split(text, room) {
    if (text.length <= room)
        return [text];
    const cut = ['\n', ' '].map((gap) => text.lastIndexOf(gap, room - 1) + 1).find((at) => at > room * 0.9) ?? room;
    return [text.slice(0, cut), ...split(text.slice(cut), room)];
}
