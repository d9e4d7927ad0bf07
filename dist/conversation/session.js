"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandsIn = exports.unbind = exports.inTurn = exports.withBookmark = exports.bookmarkOf = exports.sessionOf = void 0;
exports.callerOf = callerOf;
exports.readOn = readOn;
exports.isAnotherTurn = isAnotherTurn;
exports.isAnotherProcess = isAnotherProcess;
exports.drivenLoop = drivenLoop;
exports.withLines = withLines;
const process_js_1 = require("../base/process.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const read_js_1 = require("../store/read.js");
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
function isAnotherTurn({ turn }, { owner }) {
    return turn !== undefined && owner.turn !== undefined && turn !== owner.turn;
}
function isAnotherProcess({ pid }, { owner }) {
    return pid !== undefined && owner.process !== null && pid !== owner.process.pid;
}
const inTurn = (loop, turn) => (0, loop_js_1.update)(loop, { owner: { turn } });
exports.inTurn = inTurn;
function drivenLoop(session) {
    const place = (0, catalogue_js_1.loopOfSession)(session.folder, session.id);
    if (place)
        return (0, read_js_1.readLoop)(place);
    const own = (0, catalogue_js_1.listLoops)(session.folder).loops.filter(({ loop }) => (0, loop_js_1.belongsTo)(loop, session.id));
    return own.find(wasRunning)?.loop;
}
const unbind = (session) => (0, catalogue_js_1.unbindSession)(session.folder, session.id);
exports.unbind = unbind;
const commandsIn = (waiting) => waiting.flatMap((text) => /^\/(?:ralph-wiggum:)?([\w:-]+)(?:\s|$)/.exec(text)?.[1] ?? []);
exports.commandsIn = commandsIn;
function withLines(lines, reply) {
    return lines.length === 0 ? reply : { ...reply, show: [...lines, reply.show ?? []].flat().join('\n') };
}
function wasRunning({ loop, written, file }) {
    return [loop.status, written.status, file?.document.fields.status].includes('running');
}
