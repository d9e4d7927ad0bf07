"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.clipMiddle = clipMiddle;
const text_js_1 = require("./text.js");
function clipMiddle(text, length) {
    if (text.length <= length)
        return text;
    const start = (0, text_js_1.clip)(text, Math.floor(length / 3));
    const end = text.slice(start.length + 1 - length).replace(/^[\udc00-\udfff]/, '');
    return `${start}\n${end}`;
}
