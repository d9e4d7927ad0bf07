"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listRows = listRows;
exports.oneLiner = oneLiner;
const node_path_1 = require("node:path");
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const words_js_1 = require("./words.js");
function listRows(loops, here) {
    if (loops.length === 0)
        return [];
    const cells = {
        LOOP: ({ id }) => id,
        STATUS: words_js_1.statusText,
        ITER: words_js_1.counterOf,
        TIME: (loop) => (0, text_js_1.span)((0, words_js_1.elapsedOf)(loop)),
        COST: ({ usage }) => (0, words_js_1.costOf)(usage),
    };
    if (loops.some(({ folder }) => folder !== here))
        cells.FOLDER = ({ folder }) => (0, node_path_1.relative)(here, folder) || '.';
    cells.TASK = ({ settings: { name }, prompt }) => (0, text_js_1.oneLine)(name ? `${name}: ${prompt}` : prompt, 60);
    const rows = loops.map((loop) => Object.values(cells).map((cell) => cell(loop)));
    return (0, columns_js_1.columns)([Object.keys(cells), ...rows]);
}
function oneLiner(loop, others) {
    const parts = [(0, words_js_1.progressOf)(loop)];
    if (loop.status !== 'running')
        parts.unshift((0, words_js_1.statusText)(loop));
    else if (loop.detail)
        parts.push((0, text_js_1.oneLine)(loop.detail, 60));
    const more = others > 0 ? ` (+${others} more)` : '';
    return `Ralph ${loop.settings.name ?? loop.id}: ${parts.join(' · ')}${more}`;
}
