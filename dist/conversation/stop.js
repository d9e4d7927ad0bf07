"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isAnotherTurn = void 0;
exports.onStop = onStop;
const clock_js_1 = require("../base/clock.js");
const json_lines_js_1 = require("../base/json-lines.js");
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const session_js_1 = require("./session.js");
const driving = () => require('./drive.js');
async function onStop(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || isSomeoneElses(session, loop))
        return {};
    const isRecorded = (0, loop_js_1.isOpen)(loop) || loop.stopped_by === 'deletion';
    if (!(0, loop_js_1.belongsTo)(loop, session.id) || !isRecorded)
        return driving().reportStop(session, loop);
    if ((0, session_js_1.bookmarkOf)(loop)?.untold || (loop.status === 'running' && (0, exports.isAnotherTurn)(session, loop)))
        return (await import('./broken-turn.js')).onBrokenTurn(session, input);
    if (loop.phase !== 'working')
        return driving().drive(session, loop, { via: 'stop' });
    let reading = await readToEnd(session, loop, input);
    const message = finalMessage(session, input, reading);
    const bookmark = (0, session_js_1.bookmarkOf)(loop);
    let awaited = bookmark?.awaited?.filter((id) => input.background_tasks?.some((task) => task.id === id));
    if (loop.status === 'running' && input.background_tasks?.some(({ id }) => !awaited?.includes(id))) {
        const outcome = await (await import('./background.js')).awaitTasks(session, loop, input.background_tasks, message);
        if (outcome.reply)
            return outcome.reply;
        awaited = outcome.awaited;
        reading = (0, session_js_1.readOn)(session, loop);
    }
    const idle = input.stop_hook_active && !reading.usedTools ? (bookmark?.idle ?? 0) + 1 : 0;
    const account = (now) => (0, session_js_1.withBookmark)((0, transitions_js_1.spend)(now, reading), { transcript: session.transcript, reader: reading.cursor, idle, awaited });
    const [filesAfter, { drive }] = await Promise.all([(0, end_iteration_js_1.lookAtFiles)(loop), new Promise(setImmediate).then(driving)]);
    const ended = (0, end_iteration_js_1.endIteration)(loop, message, filesAfter, account);
    if (!ended)
        return {};
    const notices = (0, driver_js_1.takeNotices)(ended);
    const reply = await drive(session, ended, { via: 'stop', capped: capReached(session, ended, idle) });
    return { ...reply, show: [...notices, reply.show].filter(Boolean).join('\n') || undefined };
}
function isSomeoneElses({ pid }, { status, owner }) {
    const { handed_at } = owner;
    const startedAt = Date.now() - process.uptime() * 1000;
    if (handed_at > startedAt && handed_at <= Date.now())
        return true;
    return (status === 'running' &&
        owner.kind !== 'runner' &&
        (owner?.judge !== undefined || (owner?.process?.pid ?? pid) !== (pid ?? owner?.process?.pid)));
}
const isAnotherTurn = ({ turn }, { owner }) => Boolean(turn && owner?.turn && turn !== owner.turn);
exports.isAnotherTurn = isAnotherTurn;
async function readToEnd(session, loop, input) {
    const deadline = Date.now() + (session.protocol.transcriptLag?.() ?? 0);
    for (;; await (0, clock_js_1.sleep)(15)) {
        const reading = (0, session_js_1.readOn)(session, loop);
        if (isUpToDate(reading, input) || Date.now() >= deadline)
            return reading;
    }
}
const isUpToDate = ({ message }, { last_assistant_message: last }) => (0, text_js_1.collapse)(message).endsWith((0, text_js_1.collapse)(last ?? ''));
function finalMessage({ protocol }, input, reading) {
    const last = input.last_assistant_message ?? '';
    const whole = last && isUpToDate(reading, input) ? reading.message : last;
    return protocol.unescape?.(whole) ?? whole;
}
function capReached({ protocol, transcript }, loop, idle) {
    const cap = protocol.continuationCap?.();
    if (!cap || idle < cap.most)
        return undefined;
    if ((0, json_lines_js_1.sizeOf)(transcript) === 0 && loop.work.unchanged < cap.most)
        return undefined;
    return `The host ends a turn after ${cap.most} continuations with no tool call. ${cap.setting} raises that.`;
}
