"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onStop = onStop;
const json_lines_js_1 = require("../base/json-lines.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const list_js_1 = require("../work/list.js");
const background_js_1 = require("./background.js");
const broken_turn_js_1 = require("./broken-turn.js");
const drive_js_1 = require("./drive.js");
const reply_js_1 = require("./reply.js");
const session_js_1 = require("./session.js");
async function onStop(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || isBeingHandled(session, loop))
        return {};
    const isRecorded = (0, loop_js_1.isOpen)(loop) || loop.stopped_by === 'deletion';
    const leavesTry = (0, list_js_1.workOf)(loop).abandoned && (0, loop_js_1.belongsTo)(loop, session.id) && !(0, session_js_1.isAnotherTurn)(session, loop);
    if (!isRecorded && leavesTry)
        return (0, drive_js_1.drive)(session, loop, { via: 'stop' });
    if (!(0, loop_js_1.belongsTo)(loop, session.id) || !isRecorded)
        return (0, drive_js_1.reportStop)(session, loop);
    const turnHasBroken = (0, session_js_1.bookmarkOf)(loop)?.unreported || (loop.status === 'running' && (0, session_js_1.isAnotherTurn)(session, loop));
    if (turnHasBroken)
        return (0, broken_turn_js_1.onBrokenTurn)(session, input);
    if (loop.phase !== 'working')
        return (0, drive_js_1.drive)(session, loop, { via: 'stop' });
    return finishIteration(session, loop, input);
}
async function finishIteration(session, loop, input) {
    let { reading, message } = await (0, reply_js_1.readReply)(session, loop, input);
    const bookmark = (0, session_js_1.bookmarkOf)(loop);
    const background = input.background_tasks ?? [];
    let awaited = bookmark?.awaited?.filter((id) => background.some((task) => task.id === id));
    if (loop.status === 'running' && background.some(({ id }) => !awaited?.includes(id))) {
        const outcome = await (0, background_js_1.awaitTasks)(session, loop, background, message);
        if (outcome.reply)
            return outcome.reply;
        awaited = outcome.awaited;
        reading = (0, session_js_1.readOn)(session, loop);
    }
    const idle = input.stop_hook_active && !reading.usedTools ? (bookmark?.idle ?? 0) + 1 : 0;
    const position = { transcript: session.transcript, reader: reading.cursor, idle, awaited };
    const filesAfter = await (0, end_iteration_js_1.lookAtFiles)(loop);
    const ended = (0, end_iteration_js_1.endIteration)(loop, message, filesAfter, (now) => (0, session_js_1.withBookmark)((0, transitions_js_1.spend)(now, reading), position));
    return ended ? (0, drive_js_1.drive)(session, ended, { via: 'stop', capped: capReached(session, ended, idle) }) : {};
}
function isBeingHandled(session, loop) {
    const { handed_at, judge, kind } = loop.owner;
    const startedAt = Date.now() - process.uptime() * 1000;
    if (handed_at > startedAt && handed_at <= Date.now())
        return true;
    if (loop.status !== 'running' || kind === 'runner')
        return false;
    return judge !== undefined || (0, session_js_1.isAnotherProcess)(session, loop);
}
function capReached({ protocol, transcript }, loop, idle) {
    const cap = protocol.continuationCap?.();
    if (!cap || idle < cap.most)
        return undefined;
    if ((0, json_lines_js_1.sizeOf)(transcript) === 0 && loop.work.unchanged < cap.most)
        return undefined;
    return `The host ends a turn after ${cap.most} continuations with no tool call. ${cap.setting} raises that.`;
}
