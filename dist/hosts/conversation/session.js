"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandsIn = exports.letGo = exports.inTurn = exports.withBookmark = exports.bookmarkOf = exports.sessionOf = void 0;
exports.callerOf = callerOf;
exports.readOn = readOn;
exports.drivenLoop = drivenLoop;
const loop_js_1 = require("../../loop/loop.js");
const catalogue_js_1 = require("../../store/catalogue.js");
const state_js_1 = require("../../store/state.js");
const tickets_js_1 = require("../../store/tickets.js");
const process_js_1 = require("../../system/process.js");
const sessionOf = (dialect, input) => ({
    dialect,
    id: input.session_id ?? '',
    folder: dialect.folderOf(input),
    transcript: input.transcript_path ?? '',
    pid: dialect.pid(),
    turn: dialect.turnOf(input),
});
exports.sessionOf = sessionOf;
function callerOf({ dialect, id, folder, pid, turn }, actor) {
    const owner = { process: pid ? (0, process_js_1.identify)(pid) : null, headless: false, turn };
    return { actor, door: dialect.door, folder, session: id, seat: { host: dialect.host, owner } };
}
const bookmarkOf = (loop) => loop.owner?.headless ? null : loop.cursor;
exports.bookmarkOf = bookmarkOf;
function readOn({ dialect, transcript }, loop) {
    return dialect.read((0, exports.bookmarkOf)(loop)?.reader ?? null, transcript, loop.handed_at);
}
const withBookmark = (loop, changes) => ({
    ...loop,
    cursor: { ...loop.cursor, ...changes },
});
exports.withBookmark = withBookmark;
const inTurn = (loop, turn) => ({
    ...loop,
    owner: loop.owner && { ...loop.owner, turn },
});
exports.inTurn = inTurn;
function drivenLoop(session) {
    const place = (0, tickets_js_1.readTicket)(session.folder, session.id);
    if (place)
        return (0, state_js_1.readLoop)(place);
    return (0, catalogue_js_1.listLoops)(session.folder).loops.find(({ loop, document }) => [loop.status, document?.fields.status].includes('running') && (0, loop_js_1.belongsTo)(loop, session.id))?.loop;
}
const letGo = (session) => (0, tickets_js_1.returnTicket)(session.folder, session.id);
exports.letGo = letGo;
const commandsIn = (waiting) => waiting.flatMap((text) => /^\/(?:ralph-wiggum:)?([\w:-]+)(?:\s|$)/.exec(text)?.[1] ?? []);
exports.commandsIn = commandsIn;
