"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openBookmark = void 0;
exports.drive = drive;
exports.reportStop = reportStop;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const process_js_1 = require("../base/process.js");
const advance_js_1 = require("../engine/advance.js");
const driver_js_1 = require("../engine/driver.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const session_js_1 = require("./session.js");
const URGENT = ['cancel', 'pause', 'steer', 'skip', 'finish'].map(caller_js_1.slashName);
async function drive(session, driven, how) {
    const isNewConversation = (0, session_js_1.bookmarkOf)(driven) === null;
    let loop = isNewConversation ? (0, driver_js_1.whileDriving)(driven, (now) => (0, exports.openBookmark)(session, now)) : driven;
    const waiting = () => {
        const names = (0, session_js_1.commandsIn)((0, session_js_1.readOn)(session, loop).waiting);
        return names[0] === how.command ? names.slice(1) : names;
    };
    let refusal;
    const onEvidence = (evidence) => {
        refusal = evidence.result === 'retry' ? evidence : undefined;
    };
    if (loop.status === 'running' && loop.phase === 'judging' && !waiting().includes((0, caller_js_1.slashName)('steer'))) {
        loop = await (0, process_js_1.catchingShutdown)(async (signal) => {
            const isOverruled = () => waiting().some((name) => URGENT.includes(name));
            const provider = () => session.protocol.providerOf(session.transcript, session.model);
            const judged = await (0, advance_js_1.judge)(loop, { signal, isOverruled, onEvidence, provider });
            return signal.aborted
                ? (0, driver_js_1.interrupt)(judged, 'interrupted', 'The host stopped the hook while the gates were running.')
                : judged;
        });
    }
    if (loop.owner.handed_at !== driven.owner.handed_at && loop.owner.session === session.id)
        return {};
    const [command] = loop.status === 'running' ? waiting() : [];
    if (command || (loop.status === 'running' && loop.phase === 'judging')) {
        const typed = command ? `/${command}` : 'your command';
        (0, driver_js_1.whileDriving)(loop, (now) => (0, loop_js_1.update)((0, transitions_js_1.pause)(now, 'user', `It made way for ${typed}.`, 'person'), { owner: { yielded: true } }));
        (0, session_js_1.unbind)(session);
        return { show: yieldMessage(session, command) };
    }
    if (how.capped && loop.status === 'running')
        loop = (0, driver_js_1.interrupt)(loop, 'host-cap', how.capped);
    const goesOn = loop.status === 'running' && loop.owner.session === session.id;
    if (goesOn)
        loop = await (0, advance_js_1.readyIteration)(loop);
    const notices = loop.owner.session === session.id ? (0, driver_js_1.takeNotices)(loop) : [];
    const reply = goesOn ? await handOver(session, loop, how, isNewConversation) : await reportStop(session, loop);
    const why = goesOn && refusal && reply.show ? ` (${refusal.gate}: ${refusal.detail})` : '';
    return { ...reply, show: [...notices, `${reply.show ?? ''}${why}`].join('\n').trim() || undefined };
}
const openBookmark = ({ protocol, transcript }, loop) => (0, session_js_1.withBookmark)(loop, { transcript, reader: protocol.openCursor(transcript) });
exports.openBookmark = openBookmark;
async function reportStop(session, loop) {
    (0, session_js_1.unbind)(session);
    if (loop.status === 'running')
        return { show: `Ralph loop ${loop.id} has moved to another session.` };
    const [{ summary }, { notifyOf }] = await Promise.all([import('../ui/summary.js'), import('../ui/notify.js')]);
    return { show: summary(loop, session.protocol.syntax), terminalSequence: notifyOf(loop) };
}
async function handOver(session, loop, how, isNewConversation) {
    const { contextLimit, fitsStop } = session.protocol;
    const elsewhere = loop.folder === session.folder ? '' : `\nThe loop's folder is ${loop.folder}.`;
    const note = (await (0, advance_js_1.noteFor)(loop, isNewConversation)) + elsewhere;
    let text = how.promptIsKnown ? note : (0, note_js_1.feed)(loop, note);
    if (how.via === 'context' && text.length > contextLimit) {
        return { feed: '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.' };
    }
    if (how.via === 'stop' && !fitsStop(text)) {
        const file = (0, locate_js_1.recordsOf)(loop, 'feed.md');
        (0, files_js_1.writeAtomically)(file, text);
        text = `The task is unchanged, and too long to repeat here. Read it, with this note, in ${file}.\n\n${note}`;
    }
    const next = (0, advance_js_1.confirmHandOver)(loop, (now) => (0, session_js_1.inTurn)((0, session_js_1.withBookmark)(now, { waits: undefined }), session.turn));
    return next ? { feed: text, show: `Ralph ${(0, note_js_1.iterationOf)(next)}` } : {};
}
function yieldMessage({ protocol }, command) {
    const ours = command && [...URGENT, ...['status', 'list', 'resume'].map(caller_js_1.slashName)].includes(command);
    return ours
        ? undefined
        : `Ralph paused so that your command can run. Continue with ${protocol.syntax}${(0, caller_js_1.slashName)('resume')}.`;
}
