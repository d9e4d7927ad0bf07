"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandsIn = exports.unbind = exports.inTurn = exports.withBookmark = exports.bookmarkOf = exports.sessionOf = void 0;
exports.callerOf = callerOf;
exports.readOn = readOn;
exports.drivenLoop = drivenLoop;
const process_js_1 = require("../base/process.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const read_js_1 = require("../store/read.js");
const sessions_js_1 = require("../store/sessions.js");
const sessionOf = (protocol, input) => ({
    protocol,
    id: input.session_id ?? '',
    folder: protocol.folderOf(input),
    transcript: input.transcript_path ?? '',
    pid: protocol.pid(),
    turn: protocol.turnOf(input),
    model: input.model,
});
exports.sessionOf = sessionOf;
function callerOf({ protocol, id, folder, pid, turn }, actor) {
    const { host, syntax } = protocol;
    const process = pid ? (0, process_js_1.identify)(pid) : null;
    const driver = { host, kind: 'conversation', process, turn, agent_edits_state: (0, list_js_1.agentEditsState)(host) };
    return { actor, syntax, folder, session: id, driver };
}
const bookmarkOf = (loop) => (0, loop_js_1.hasRunner)(loop) ? null : loop.owner.cursor;
exports.bookmarkOf = bookmarkOf;
function readOn({ protocol, transcript }, loop) {
    return protocol.read((0, exports.bookmarkOf)(loop)?.reader ?? null, transcript, loop.owner.handed_at);
}
const withBookmark = (loop, changes) => (0, loop_js_1.update)(loop, { owner: { cursor: { ...loop.owner.cursor, ...changes } } });
exports.withBookmark = withBookmark;
const inTurn = (loop, turn) => (0, loop_js_1.update)(loop, { owner: { turn } });
exports.inTurn = inTurn;
function drivenLoop(session) {
    const place = (0, sessions_js_1.loopOfSession)(session.folder, session.id);
    if (place)
        return (0, read_js_1.readLoop)(place);
    return (0, catalogue_js_1.listLoops)(session.folder).loops.find(({ loop, written, file }) => [loop.status, written.status, file?.document.fields.status].includes('running') && (0, loop_js_1.belongsTo)(loop, session.id))?.loop;
}
const unbind = (session) => (0, sessions_js_1.unbindSession)(session.folder, session.id);
exports.unbind = unbind;
const commandsIn = (waiting) => waiting.flatMap((text) => /^\/(?:ralph-wiggum:)?([\w:-]+)(?:\s|$)/.exec(text)?.[1] ?? []);
exports.commandsIn = commandsIn;
