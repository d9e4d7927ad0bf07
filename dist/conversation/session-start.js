"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onSessionStart = onSessionStart;
const loop_js_1 = require("../loop/loop.js");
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
