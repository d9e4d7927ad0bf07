"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onBrokenTurn = onBrokenTurn;
exports.pauseBrokenTurn = pauseBrokenTurn;
const ownership_js_1 = require("../actions/ownership.js");
const clock_js_1 = require("../base/clock.js");
const json_lines_js_1 = require("../base/json-lines.js");
const text_js_1 = require("../base/text.js");
const conversation_tools_js_1 = require("../engine/conversation-tools.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const notify_js_1 = require("../ui/notify.js");
const summary_js_1 = require("../ui/summary.js");
const webhook_js_1 = require("../ui/webhook.js");
const report_js_1 = require("./report.js");
const session_js_1 = require("./session.js");
const UNSEEN = ['Interrupt', 'StopFailure'];
async function onBrokenTurn(session, input) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (!loop || input.agent_id)
        return {};
    if (!(0, loop_js_1.belongsTo)(loop, session.id))
        return (0, report_js_1.reportStop)(session, loop);
    if (loop.status === 'running' && (0, session_js_1.isAnotherProcess)(session, loop))
        return {};
    const unseen = UNSEEN.includes(input.hook_event_name);
    if ((0, session_js_1.bookmarkOf)(loop)?.unreported)
        return unseen ? {} : remind(session, loop);
    if (input.error === 'rate_limit')
        await untilFailureIsWritten(session, loop);
    const paused = pauseBrokenTurn(session, loop, input);
    if (!unseen || paused.status !== 'paused')
        return (0, report_js_1.reportStop)(session, paused);
    (0, driven_js_1.whileOwning)(paused, (now) => (0, session_js_1.withBookmark)(now, { unreported: true }));
    await (0, webhook_js_1.postNews)(paused);
    return { terminalSequence: (0, notify_js_1.notifyOf)(paused) };
}
async function untilFailureIsWritten(session, loop) {
    for (let tries = 0; tries < 10 && !(0, session_js_1.readOn)(session, loop).failure; tries++)
        await (0, clock_js_1.sleep)(100);
}
function remind(session, loop) {
    (0, session_js_1.unbind)(session);
    const { syntax } = session.protocol;
    return { show: (0, summary_js_1.unfinishedLine)([loop], syntax) ?? (0, summary_js_1.summary)(loop, syntax) };
}
function pauseBrokenTurn(session, loop, input) {
    (0, ownership_js_1.endOrphan)(loop);
    const reading = (0, session_js_1.readOn)(session, loop);
    if (loop.phase === 'working')
        (0, conversation_tools_js_1.recordTools)(loop, session.transcript, reading.spans, (0, json_lines_js_1.lastWriteOf)(session.transcript));
    const { reason, detail, resetsAt = 0 } = causeOf(input, reading.failure);
    return (0, driven_js_1.whileOwning)(loop, (now) => {
        const counted = (0, session_js_1.withBookmark)((0, transitions_js_1.spend)(now, reading), { transcript: session.transcript, reader: reading.cursor });
        if (now.status !== 'running')
            return counted;
        return (0, loop_js_1.update)((0, transitions_js_1.pause)(counted, reason, detail), { owner: { wake_at: input.error ? resetsAt : 0 } });
    });
}
function causeOf(input, seen) {
    const event = input.hook_event_name;
    const interrupted = (detail) => ({ reason: 'interrupted', detail });
    if (event === 'StopFailure') {
        const detail = (0, text_js_1.oneLine)(input.last_assistant_message || `The API failed (${input.error}).`, 300);
        return { ...seen, reason: 'api-error', detail };
    }
    if (event === 'Interrupt')
        return interrupted('You interrupted it.');
    if (seen)
        return seen;
    if (input.reason === 'clear')
        return interrupted('Its conversation was cleared.');
    return interrupted(event.startsWith('Session') ? 'Its conversation was closed.' : 'Its turn was cut short.');
}
