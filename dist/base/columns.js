"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.columns = columns;
exports.fit = fit;
const text_js_1 = require("./text.js");
function columns(rows, indent = '') {
    const widths = [];
    for (const row of rows) {
        row.forEach((cell, column) => {
            widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
        });
    }
    const pad = (cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return rows.map((row) => (indent + row.map(pad).join('  ')).trimEnd());
}
function fit(text, width = (process.stdout.columns || 80) - 1) {
    const line = (0, text_js_1.inert)(text).replace(/[\n\t]/g, ' ');
    if (widthOf(line) <= width)
        return line;
    let kept = '';
    for (const { segment } of new Intl.Segmenter().segment(line)) {
        if (widthOf(kept + segment) >= width)
            break;
        kept += segment;
    }
    return `${kept}…`;
}
let emoji;
function widthOf(text) {
    if (/^[ -~]*$/.test(text))
        return text.length;
    const stringWidth = require('string-width');
    emoji ??= new RegExp('\\p{RGI_Emoji}', 'gv');
    return stringWidth(text.replace(emoji, '👍'));
}
