"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lastWriteOf = exports.sizeOf = void 0;
exports.readNewRecords = readNewRecords;
const node_fs_1 = require("node:fs");
const CHUNK = 2 ** 18;
const LONGEST_LINE = 2 ** 22;
const sizeOf = (file) => (file && (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.size) || 0;
exports.sizeOf = sizeOf;
function readNewRecords(file, offset, needles, onRecord) {
    const size = (0, exports.sizeOf)(file);
    if (size <= offset)
        return offset;
    const descriptor = (0, node_fs_1.openSync)(file, 'r');
    try {
        let buffer = Buffer.allocUnsafe(CHUNK);
        while (offset < size) {
            const chunk = buffer.subarray(0, (0, node_fs_1.readSync)(descriptor, buffer, 0, buffer.length, offset));
            const whole = chunk.lastIndexOf(10) + 1;
            if (whole > 0)
                parseLines(chunk.subarray(0, whole), needles, onRecord);
            else if (chunk.length < buffer.length)
                break;
            else if (buffer.length < LONGEST_LINE)
                buffer = Buffer.allocUnsafe(LONGEST_LINE);
            else
                offset += chunk.length;
            offset += whole;
        }
        return offset;
    }
    finally {
        (0, node_fs_1.closeSync)(descriptor);
    }
}
function parseLines(chunk, needles, onRecord) {
    for (let start = 0; start < chunk.length;) {
        const line = chunk.subarray(start, chunk.indexOf(10, start));
        start += line.length + 1;
        if (!needles.some((needle) => line.includes(needle)))
            continue;
        try {
            onRecord(JSON.parse(line.toString()));
        }
        catch {
        }
    }
}
const lastWriteOf = (file) => file ? (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs : undefined;
exports.lastWriteOf = lastWriteOf;
