"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.linesOf = linesOf;
exports.replacing = replacing;
const status_js_1 = require("../status.js");
function linesOf(source) {
    let lines;
    return (line) => {
        lines ??= [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
        return { text: lines[line]?.[1] ?? '', offset: lines[line]?.index ?? 0 };
    };
}
function replacing(stretch, offset, text) {
    const status = (0, status_js_1.withoutRemark)(stretch);
    const start = offset + (status.trim() ? status.search(/\S/) : Math.min(1, status.length));
    return { start, end: start + status.trim().length, text };
}
