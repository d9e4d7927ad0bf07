"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.drive = drive;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const process_js_1 = require("../base/process.js");
const driver_js_1 = require("../engine/driver.js");
const iteration_js_1 = require("../engine/iteration.js");
const next_iteration_js_1 = require("../engine/next-iteration.js");
const settle_js_1 = require("../engine/settle.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const note_js_1 = require("../loop/note.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const list_js_1 = require("./list.js");
const session_js_1 = require("./session.js");
const URGENT = ['cancel', 'pause', 'steer', 'skip', 'finish'].map(caller_js_1.slashName);
const SELF_EXPLAINING = [...URGENT, ...['status', 'list', 'report', 'resume'].map(caller_js_1.slashName)];
const ASK_FOR_STOP = '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.';
async function drive(session, driven, how) {
    const isNewConversation = (0, session_js_1.bookmarkOf)(driven) === null;
    const opened = isNewConversation ? (0, driven_js_1.whileDriving)(driven, (now) => openBookmark(session, now)) : driven;
    const { loop, sentBack } = await judgeIfDue(session, opened, how);
    const isHandedOverAlready = loop.owner.handed_at !== driven.owner.handed_at && (0, loop_js_1.belongsTo)(loop, session.id);
    if (isHandedOverAlready)
        return {};
    if ((0, driven_js_1.stillDrives)(driven, loop)) {
        const [command] = waitingCommands(session, loop, how);
        if (command || loop.phase === 'judging')
            return makeWay(session, loop, command);
    }
    const capped = how.capped ? (0, driver_js_1.interrupt)(driven, 'host-cap', how.capped) : loop;
    const next = await ((0, driven_js_1.stillDrives)(driven, capped) ? (0, next_iteration_js_1.readyIteration)(capped) : leaveFiles(driven, capped));
    const notices = (0, loop_js_1.belongsTo)(next, session.id) ? (0, driver_js_1.takeNotices)(next) : [];
    if (!(0, driven_js_1.stillDrives)(driven, next))
        return (0, session_js_1.withLines)(notices, await list_js_1.parts.report().reportStop(session, next));
    if (notices.length > 0)
        notices.push(...(await list_js_1.parts.report().announce(next)));
    const reply = await handOver(session, next, how, isNewConversation);
    const why = sentBack && reply.show ? ` (${sentBack.gate}: ${sentBack.detail})` : '';
    return (0, session_js_1.withLines)(notices, { ...reply, show: reply.show && reply.show + why });
}
async function judgeIfDue(session, loop, how) {
    const waiting = () => waitingCommands(session, loop, how);
    if (loop.status !== 'running' || loop.phase !== 'judging' || waiting().includes((0, caller_js_1.slashName)('steer')))
        return { loop };
    let sentBack;
    const judged = await (0, process_js_1.catchingShutdown)(async (signal) => {
        const next = await (0, iteration_js_1.judgeIteration)(loop, {
            signal,
            isOverruled: () => waiting().some((name) => URGENT.includes(name)),
            provider: () => session.protocol.providerOf(session.transcript, session.model),
            onEvidence(evidence) {
                sentBack = evidence.result === 'retry' ? evidence : undefined;
            },
        });
        return signal.aborted
            ? (0, driver_js_1.interrupt)(next, 'interrupted', 'The host stopped the hook while the gates were running.')
            : next;
    });
    return { loop: judged, sentBack };
}
function waitingCommands(session, loop, how) {
    const names = (0, session_js_1.commandsIn)((0, session_js_1.readOn)(session, loop).waiting);
    return names[0] === how.command ? names.slice(1) : names;
}
function makeWay(session, loop, command) {
    const detail = `It made way for ${command ? `/${command}` : 'your command'}.`;
    const paused = (0, driven_js_1.whileDriving)(loop, (now) => (0, loop_js_1.update)((0, transitions_js_1.pause)(now, 'user', detail, 'person'), { owner: { yielded: true } }));
    const notices = (0, driver_js_1.takeNotices)(paused);
    (0, session_js_1.unbind)(session);
    if (command && SELF_EXPLAINING.includes(command))
        return (0, session_js_1.withLines)(notices, {});
    const resume = (0, caller_js_1.spell)(session.protocol.syntax, 'resume');
    return (0, session_js_1.withLines)(notices, { show: `Ralph paused so that your command can run. Continue with ${resume}.` });
}
const openBookmark = ({ protocol, transcript }, loop) => (0, session_js_1.withBookmark)(loop, { transcript, reader: protocol.openCursor(transcript) });
const leaveFiles = async (driven, now) => ((0, driven_js_1.stillOwns)(driven, now) ? (0, settle_js_1.settleFiles)(now) : now);
async function handOver(session, loop, how, isNewConversation) {
    const { contextLimit, fitsStop } = session.protocol;
    const elsewhere = loop.folder === session.folder ? '' : `\nThe loop's folder is ${loop.folder}.`;
    const note = (await (0, next_iteration_js_1.noteFor)(loop, isNewConversation)) + elsewhere;
    let text = how.promptIsKnown ? note : (0, note_js_1.feed)(loop, note);
    if (how.via === 'context' && text.length > contextLimit)
        return { feed: ASK_FOR_STOP };
    if (how.via === 'stop' && !fitsStop(text)) {
        const file = (0, locate_js_1.recordsOf)(loop, 'feed.md');
        (0, files_js_1.writeAtomically)(file, text);
        text = `The task is unchanged, and too long to repeat here. Read it, with this note, in ${file}.\n\n${note}`;
    }
    const next = (0, next_iteration_js_1.confirmHandOver)(loop, (now) => (0, session_js_1.inTurn)((0, session_js_1.withBookmark)(now, { waits: undefined }), session.turn));
    return next ? { feed: text, show: `Ralph ${(0, note_js_1.iterationOf)(next)}` } : {};
}
