"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.boundedLinesOf = boundedLinesOf;
exports.linesOf = linesOf;
const node_fs_1 = require("node:fs");
const MOST_LINES = 500_000;
const END_BYTES = 2 ** 20;
const LONGEST_PIECE = 64_000;
async function* boundedLinesOf(file, start) {
    const end = (0, node_fs_1.statSync)(file).size - END_BYTES;
    let count = 0;
    let position = start;
    for await (const lines of linesOf(file, start)) {
        yield lines;
        count += lines.length;
        for (const line of lines)
            position += Buffer.byteLength(line) + 1;
        if (count > MOST_LINES && position < end)
            return yield* linesOf(file, end);
    }
}
async function* linesOf(file, start) {
    let rest = '';
    for await (const chunk of (0, node_fs_1.createReadStream)(file, { start, encoding: 'utf8' })) {
        const lines = (rest + chunk).split(/[\r\n]/);
        rest = lines.pop();
        if (rest.length > LONGEST_PIECE) {
            const tag = rest.lastIndexOf('<');
            const cut = tag > rest.length - LONGEST_PIECE ? tag : rest.length;
            lines.push(rest.slice(0, cut));
            rest = rest.slice(cut);
        }
        yield lines;
    }
    yield [rest];
}
