"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onStop = onStop;
const clock_js_1 = require("../base/clock.js");
const json_lines_js_1 = require("../base/json-lines.js");
const text_js_1 = require("../base/text.js");
const conversation_tools_js_1 = require("../engine/conversation-tools.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const background_js_1 = require("../hosts/background.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const activity_js_1 = require("../store/activity.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const list_js_1 = require("../work/list.js");
const drive_js_1 = require("./drive.js");
const list_js_2 = require("./list.js");
const session_js_1 = require("./session.js");
async function onStop(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || isBeingHandled(session, loop))
        return {};
    const isRecorded = (0, loop_js_1.isOpen)(loop) || loop.stopped_by === 'deletion';
    const isOwnTurn = (0, loop_js_1.belongsTo)(loop, session.id) && !(0, session_js_1.isAnotherTurn)(session, loop);
    if (!isRecorded && isOwnTurn)
        (0, conversation_tools_js_1.recordTools)(loop, session.transcript, (0, session_js_1.readOn)(session, loop).spans);
    const leavesTry = (0, list_js_1.workOf)(loop).abandoned && isOwnTurn;
    if (!isRecorded && leavesTry)
        return (0, drive_js_1.drive)(session, loop, { via: 'stop' });
    if (!(0, loop_js_1.belongsTo)(loop, session.id) || !isRecorded)
        return list_js_2.parts.report().reportStop(session, loop);
    const turnHasBroken = (0, session_js_1.bookmarkOf)(loop)?.unreported || (loop.status === 'running' && (0, session_js_1.isAnotherTurn)(session, loop));
    if (turnHasBroken)
        return list_js_2.parts.brokenTurn().onBrokenTurn(session, input);
    if (loop.phase !== 'working')
        return (0, drive_js_1.drive)(session, loop, { via: 'stop' });
    return finishIteration(session, loop, input);
}
async function finishIteration(session, loop, input) {
    let { reading, message } = await readReply(session, loop, input);
    const bookmark = (0, session_js_1.bookmarkOf)(loop);
    const background = input.background_tasks ?? [];
    let awaited = bookmark?.awaited?.filter((id) => background.some((task) => task.id === id));
    if (loop.status === 'running' && background.some(({ id }) => !awaited?.includes(id))) {
        const outcome = await awaitTasks(session, loop, background, message);
        if (outcome.reply)
            return outcome.reply;
        awaited = outcome.awaited;
        reading = (0, session_js_1.readOn)(session, loop);
    }
    const idle = input.stop_hook_active && !reading.usedTools ? (bookmark?.idle ?? 0) + 1 : 0;
    const position = { transcript: session.transcript, reader: reading.cursor, idle, awaited };
    (0, conversation_tools_js_1.recordTools)(loop, session.transcript, reading.spans);
    const filesAfter = await (0, activity_js_1.asSpan)(loop, 'check', () => (0, end_iteration_js_1.lookAtFiles)(loop), performance.timeOrigin);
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
async function awaitTasks(session, loop, tasks, message) {
    const { awaited = [], waits = 0 } = (0, session_js_1.bookmarkOf)(loop) ?? {};
    if (waits >= background_js_1.MOST_WAITS || !(0, background_js_1.mayBeWaiting)(message, loop.settings.completion_promise))
        return { awaited };
    const types = tasks.filter(({ id }) => !awaited.includes(id)).map(({ type }) => type);
    const deadline = Date.now() + (0, background_js_1.waitForTasks)(types, (0, values_js_1.milliseconds)(loop.settings.background_wait));
    let seen = loop;
    while (Date.now() < deadline && (0, read_js_1.readLoop)(loop).status === 'running') {
        const { waiting, cursor } = (0, session_js_1.readOn)(session, seen);
        if ((0, session_js_1.commandsIn)(waiting).length > 0)
            break;
        if (waiting.some((text) => text.startsWith('<task-notification'))) {
            (0, driven_js_1.whileDriving)(loop, (now) => (0, session_js_1.inTurn)((0, session_js_1.withBookmark)(now, { waits: waits + 1 }), undefined));
            return { reply: { show: `Ralph: a background task has ended, and iteration ${loop.iteration} goes on.` } };
        }
        seen = (0, session_js_1.withBookmark)(seen, { reader: cursor });
        await (0, clock_js_1.sleep)(200);
    }
    return { awaited: tasks.map(({ id }) => id) };
}
