"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onBrokenTurn = onBrokenTurn;
exports.onSessionStart = onSessionStart;
const ownership_js_1 = require("../actions/ownership.js");
const clock_js_1 = require("../base/clock.js");
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const catalogue_js_1 = require("../store/catalogue.js");
const notify_js_1 = require("../ui/notify.js");
const summary_js_1 = require("../ui/summary.js");
const drive_js_1 = require("./drive.js");
const session_js_1 = require("./session.js");
const UNSEEN = ['Interrupt', 'StopFailure'];
async function onBrokenTurn(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || input.agent_id)
        return {};
    if (!(0, loop_js_1.belongsTo)(loop, session.id))
        return (0, drive_js_1.reportStop)(session, loop);
    if (loop.status === 'running' && session.pid && loop.owner.process && loop.owner.process.pid !== session.pid)
        return {};
    const unseen = UNSEEN.includes(input.hook_event_name);
    if ((0, session_js_1.bookmarkOf)(loop)?.untold)
        return unseen ? {} : remind(session, loop);
    for (let tries = 0; input.error === 'rate_limit' && tries < 10 && !(0, session_js_1.readOn)(session, loop).failure; tries++)
        await (0, clock_js_1.sleep)(100);
    const paused = pauseBrokenTurn(session, loop, input);
    if (!unseen || paused.status !== 'paused')
        return (0, drive_js_1.reportStop)(session, paused);
    (0, driver_js_1.whileOwning)(paused, (now) => (0, session_js_1.withBookmark)(now, { untold: true }));
    return { terminalSequence: (0, notify_js_1.notifyOf)(paused) };
}
function remind(session, loop) {
    (0, session_js_1.unbind)(session);
    const { syntax } = session.protocol;
    return { show: (0, summary_js_1.unfinishedLine)([loop], syntax) ?? (0, summary_js_1.summary)(loop, syntax) };
}
async function onSessionStart(session, input) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(session.folder);
    const settled = loops.map(({ loop, written }) => {
        const wasRunning = written.status === 'running' && loop.settings.host === session.protocol.host && !(0, loop_js_1.hasRunner)(loop);
        const cleared = input.source === 'clear' && loop.owner.process?.pid === session.pid;
        const reopened = (0, loop_js_1.belongsTo)(loop, session.id) && !loop.owner.process;
        if (!wasRunning || (loop.status === 'running' && !cleared && !reopened))
            return loop;
        const former = { ...session, id: loop.owner.session, transcript: (0, session_js_1.bookmarkOf)(loop)?.transcript ?? '' };
        const paused = pauseBrokenTurn(former, loop, { ...input, reason: input.source });
        (0, session_js_1.unbind)(former);
        return paused;
    });
    return { show: damaged[0]?.problem ?? (0, summary_js_1.unfinishedLine)(settled, session.protocol.syntax) };
}
function pauseBrokenTurn(session, loop, input) {
    (0, ownership_js_1.endOrphan)(loop);
    const reading = (0, session_js_1.readOn)(session, loop);
    const { reason, detail, resetsAt = 0 } = causeOf(input, reading.failure);
    return (0, driver_js_1.whileOwning)(loop, (now) => {
        const counted = (0, session_js_1.withBookmark)((0, transitions_js_1.spend)(now, reading), { transcript: session.transcript, reader: reading.cursor });
        return now.status === 'running'
            ? (0, loop_js_1.update)((0, transitions_js_1.pause)(counted, reason, detail), { owner: { wake_at: input.error ? resetsAt : 0 } })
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
