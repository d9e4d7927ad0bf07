"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.handOver = handOver;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const next_iteration_js_1 = require("../engine/next-iteration.js");
const note_js_1 = require("../loop/note.js");
const session_js_1 = require("./session.js");
const ASK_FOR_STOP = '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.';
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
