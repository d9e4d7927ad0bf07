"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.excerptOfLog = excerptOfLog;
const node_fs_1 = require("node:fs");
const failing_lines_js_1 = require("./failing-lines.js");
const files_js_1 = require("./files.js");
const text_js_1 = require("./text.js");
const ROOM = 4000;
const ROOM_FOR_END = 1200;
const GAP = '\n[…]\n';
async function excerptOfLog(file, from = 0) {
    const size = Math.max(0, (0, node_fs_1.statSync)(file).size - from);
    const end = (0, files_js_1.readEnd)(file, Math.min(size, 64_000));
    const wholeEnd = (0, text_js_1.usefulEnd)(end, ROOM);
    if (size <= ROOM)
        return wholeEnd;
    const passages = await (0, failing_lines_js_1.failingPassages)(file, from);
    if (passages.every((passage) => wholeEnd.includes((0, failing_lines_js_1.firstLine)(passage))))
        return wholeEnd;
    const shortEnd = (0, text_js_1.usefulEnd)(end, ROOM_FOR_END);
    let picked = '';
    for (const passage of passages) {
        const fits = Buffer.byteLength(picked + passage + GAP) <= ROOM - ROOM_FOR_END;
        if (fits && !shortEnd.includes((0, failing_lines_js_1.firstLine)(passage)))
            picked += passage + GAP;
    }
    return picked + (0, text_js_1.usefulEnd)(end, ROOM - Buffer.byteLength(picked));
}
