"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onTurnDied = onTurnDied;
exports.onSessionStart = onSessionStart;
const driver_js_1 = require("../../actions/driver.js");
const seat_js_1 = require("../../actions/seat.js");
const loop_js_1 = require("../../loop/loop.js");
const text_js_1 = require("../../loop/text.js");
const transitions_js_1 = require("../../loop/transitions.js");
const catalogue_js_1 = require("../../store/catalogue.js");
const clock_js_1 = require("../../system/clock.js");
const notify_js_1 = require("../../ui/notify.js");
const summary_js_1 = require("../../ui/summary.js");
const drive_js_1 = require("./drive.js");
const session_js_1 = require("./session.js");
const UNSEEN = ['Interrupt', 'StopFailure'];
async function onTurnDied(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || input.agent_id)
        return {};
    if (!(0, loop_js_1.belongsTo)(loop, session.id))
        return (0, drive_js_1.farewell)(session, loop);
    if (loop.status === 'running' && session.pid && loop.owner?.process && loop.owner.process.pid !== session.pid)
        return {};
    const unseen = UNSEEN.includes(input.hook_event_name);
    if ((0, session_js_1.bookmarkOf)(loop)?.untold)
        return unseen ? {} : remind(session, loop);
    for (let tries = 0; input.error === 'rate_limit' && tries < 10 && !(0, session_js_1.readOn)(session, loop).death; tries++)
        await (0, clock_js_1.sleep)(100);
    const rested = layToRest(session, loop, input);
    if (!unseen || rested.status !== 'paused')
        return (0, drive_js_1.farewell)(session, rested);
    (0, driver_js_1.whileOwning)(rested, (now) => (0, session_js_1.withBookmark)(now, { untold: true }));
    return { terminalSequence: (0, notify_js_1.notifyOf)(rested) };
}
function remind(session, loop) {
    (0, session_js_1.letGo)(session);
    const { door } = session.dialect;
    return { show: (0, summary_js_1.unfinishedLine)([loop], door) ?? (0, summary_js_1.summary)(loop, door) };
}
async function onSessionStart(session, input) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(session.folder);
    const settled = loops.map(({ loop, document }) => {
        const wasRunning = document?.fields.status === 'running' && loop.host === session.dialect.host && !loop.owner?.headless;
        const cleared = input.source === 'clear' && loop.owner?.process?.pid === session.pid;
        const reopened = (0, loop_js_1.belongsTo)(loop, session.id) && !loop.owner?.process;
        if (!wasRunning || (loop.status === 'running' && !cleared && !reopened))
            return loop;
        const former = { ...session, id: loop.session_id, transcript: (0, session_js_1.bookmarkOf)(loop)?.transcript ?? '' };
        const rested = layToRest(former, loop, { ...input, reason: input.source });
        (0, session_js_1.letGo)(former);
        return rested;
    });
    return { show: damaged[0]?.problem ?? (0, summary_js_1.unfinishedLine)(settled, session.dialect.door) };
}
function layToRest(session, loop, input) {
    (0, seat_js_1.endOrphan)(loop);
    const reading = (0, session_js_1.readOn)(session, loop);
    const { reason, detail, resetsAt = 0 } = causeOf(input, reading.death);
    return (0, driver_js_1.whileOwning)(loop, (now) => {
        const counted = (0, session_js_1.withBookmark)((0, transitions_js_1.spend)(now, reading), { transcript: session.transcript, reader: reading.cursor });
        return now.status === 'running'
            ? { ...(0, transitions_js_1.pause)(counted, reason, detail), wake_at: input.error ? resetsAt : 0 }
            : counted;
    });
}
function causeOf({ hook_event_name: event, reason, error, last_assistant_message }, seen) {
    if (event === 'StopFailure')
        return {
            ...seen,
            reason: 'api-error',
            detail: (0, text_js_1.oneLine)(last_assistant_message || `The API failed (${error}).`, 300),
        };
    if (event === 'Interrupt')
        return { reason: 'interrupted', detail: 'You interrupted it.' };
    if (seen)
        return seen;
    if (reason === 'clear')
        return { reason: 'interrupted', detail: 'Its conversation was cleared.' };
    return {
        reason: 'interrupted',
        detail: event.startsWith('Session') ? 'Its conversation was closed.' : 'Its turn was cut short.',
    };
}
