"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.excerptOfLog = excerptOfLog;
exports.failingPassages = failingPassages;
const node_fs_1 = require("node:fs");
const promises_1 = require("node:fs/promises");
const files_js_1 = require("../base/files.js");
const text_js_1 = require("../base/text.js");
const ROOM = 4000;
const ROOM_FOR_END = 1200;
const GAP = '\n[…]\n';
async function excerptOfLog(file, from = 0) {
    const size = Math.max(0, (0, node_fs_1.statSync)(file).size - from);
    const end = (0, files_js_1.readEnd)(file, Math.min(size, 64_000));
    const wholeEnd = (0, text_js_1.usefulEnd)(end, ROOM);
    if (size <= ROOM)
        return wholeEnd;
    const passages = await failingPassages(file, from);
    if (passages.every((passage) => wholeEnd.includes(firstLine(passage))))
        return wholeEnd;
    const shortEnd = (0, text_js_1.usefulEnd)(end, ROOM_FOR_END);
    let picked = '';
    for (const passage of passages) {
        const fits = Buffer.byteLength(picked + passage + GAP) <= ROOM - ROOM_FOR_END;
        if (fits && !shortEnd.includes(firstLine(passage)))
            picked += passage + GAP;
    }
    return picked + (0, text_js_1.usefulEnd)(end, ROOM - Buffer.byteLength(picked));
}
const FAILURE = anyOf([
    /\n[ \t]*(?:not ok\b(?![^\n]*# (?:TODO|SKIP))|[✖✗✘×✕❌] |● (?!Console)|(?:--- |\[)?FAIL(?:ED|URE)?\b|AssertionError)/,
    /\n(?:E {3}|_{3,} \S[^\n]* _{3,}\n|error\[E\d|panic: )/,
    /error (?:TS|CS)\d|:\d+: (?:fatal )?error\b|\d:\d+ +error | panicked at /,
]);
const ERROR = anyOf([
    /\n[ \t]*(?:[\w.$]{0,80}(?:Error|Exception)\b|(?:error|fatal)[:[]|Traceback \(|Segmentation fault)/,
    /\b(?:ERROR|FATAL|FAIL(?:ED)?)\b/,
]);
const PASSED = /^\s*(?:ok\b|[✓✔√] |# Subtest|(?:--- )?PASS\b|warning\b)| (?:PASSED\b|\.\.\. ok$)/;
const LIBRARY_FRAME = /^\s*(?:at |❯ |\S.* \().*(?:node:|node_modules|\/rustc\/)|^\s*\d+: (?:core|std|__rustc)::/;
const CHUNK = 2 ** 15;
const LOOKAHEAD = 8000;
const MOST_PASSAGES = 20;
async function failingPassages(file, from) {
    const failures = collector(FAILURE, 14);
    const errors = collector(ERROR, 6);
    for await (const { text, ahead } of chunksOf(file, from)) {
        failures.search(text, ahead);
        errors.search(text, ahead);
        if (failures.passages.length === MOST_PASSAGES)
            break;
    }
    const isNew = (error) => !failures.passages.some((failure) => failure.includes(firstLine(error)));
    return [...failures.passages, ...errors.passages.filter(isNew).slice(0, 3)];
}
const firstLine = (passage) => passage.split('\n', 1).join('').trim();
function anyOf(patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'));
}
function collector(pattern, mostLines) {
    const passages = [];
    const shapes = new Map();
    const search = (text, ahead) => {
        const finder = new RegExp(pattern, 'g');
        while (passages.length < MOST_PASSAGES) {
            const match = finder.exec(text);
            if (!match)
                return;
            const start = text.lastIndexOf('\n', match.index) + 1;
            const lineEnd = text.indexOf('\n', start);
            finder.lastIndex = lineEnd < 0 ? text.length : lineEnd;
            const line = text.slice(Math.max(start, match.index - 200), Math.min(finder.lastIndex, match.index + 300));
            const shape = line.replace(/\d+/g, '0');
            const seen = shapes.get(shape) ?? 0;
            if (seen === 3 || PASSED.test(line) || passages.at(-1)?.includes(line))
                continue;
            shapes.set(shape, seen + 1);
            const following = (text.slice(finder.lastIndex, finder.lastIndex + LOOKAHEAD) + ahead).slice(1, LOOKAHEAD);
            const passage = passageOf(line, following, mostLines);
            if (!passages.includes(passage))
                passages.push(passage);
        }
    };
    return { passages, search };
}
function passageOf(first, following, mostLines) {
    const lines = [first];
    for (const line of following.split('\n')) {
        if (lines.length === mostLines || PASSED.test(line))
            break;
        if (line.trim() && !LIBRARY_FRAME.test((0, text_js_1.clip)(line, 400)))
            lines.push((0, text_js_1.clip)(line, 200));
    }
    return (0, text_js_1.clip)((0, text_js_1.inert)(lines.join('\n')), 800);
}
async function* chunksOf(file, from) {
    const handle = await (0, promises_1.open)(file, 'r');
    try {
        const { size } = await handle.stat();
        const buffer = Buffer.allocUnsafe(CHUNK + LOOKAHEAD);
        for (let position = from; position < size;) {
            const { bytesRead } = await handle.read(buffer, 0, buffer.length, position);
            if (bytesRead === 0)
                return;
            const cut = bytesRead < buffer.length ? bytesRead : endOfLines(buffer);
            const text = withoutColour(buffer.toString('utf8', 0, cut));
            const ahead = withoutColour(buffer.toString('utf8', cut, bytesRead));
            yield { text: position === from ? `\n${text}` : text, ahead };
            position += cut;
        }
    }
    finally {
        await handle.close();
    }
}
function endOfLines(buffer) {
    const lineBreak = buffer.lastIndexOf('\n', CHUNK);
    return lineBreak > 0 ? lineBreak : CHUNK;
}
function withoutColour(text) {
    const uncoloured = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
    return uncoloured.includes('\r') ? uncoloured.replace(/\r\n?/g, '\n') : uncoloured;
}
const COLOUR = /\x1b\[[\d;]*[A-Za-z]/g;
