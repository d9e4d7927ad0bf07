"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onSessionStart = onSessionStart;
exports.onCompaction = onCompaction;
const next_iteration_js_1 = require("../engine/next-iteration.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const catalogue_js_1 = require("../store/catalogue.js");
const summary_js_1 = require("../ui/summary.js");
const broken_turn_js_1 = require("./broken-turn.js");
const session_js_1 = require("./session.js");
function onSessionStart(session, input) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(session.folder);
    const settled = loops.map((stored) => hasLostItsTurn(session, stored, input) ? settle(session, stored.loop, input) : stored.loop);
    return { show: damaged[0]?.problem ?? (0, summary_js_1.unfinishedLine)(settled, session.protocol.syntax) };
}
function hasLostItsTurn(session, { loop, written }, input) {
    if (written.status !== 'running' || loop.settings.host !== session.protocol.host || (0, loop_js_1.hasRunner)(loop))
        return false;
    const wasCleared = input.source === 'clear' && loop.owner.process?.pid === session.pid;
    const wasReopened = (0, loop_js_1.belongsTo)(loop, session.id) && !loop.owner.process;
    return loop.status !== 'running' || wasCleared || wasReopened;
}
function settle(session, loop, input) {
    const former = { ...session, id: loop.owner.session, transcript: (0, session_js_1.bookmarkOf)(loop)?.transcript ?? '' };
    const paused = (0, broken_turn_js_1.pauseBrokenTurn)(former, loop, { ...input, reason: input.source });
    (0, session_js_1.unbind)(former);
    return paused;
}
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
