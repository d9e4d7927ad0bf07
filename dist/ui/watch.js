"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchScreen = watchScreen;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("./list.js");
const summary_js_1 = require("./summary.js");
const words_js_1 = require("./words.js");
const KEYS = '↑↓ select  p pause  c cancel  s steer  a approve  r reject  q quit';
function watchScreen({ loops, selected, folder, message, prompt }) {
    const height = (process.stdout.rows || 24) - 1;
    const room = Math.max(3, Math.floor(height / 3));
    const first = Math.max(0, Math.min(loops.indexOf(selected) - Math.floor(room / 2), loops.length - room));
    const shown = loops.slice(first, first + room);
    const [heading = '', ...rows] = (0, list_js_1.listRows)(shown, folder);
    const table = shown.map((loop, index) => {
        const row = (0, columns_js_1.fit)(`${loop === selected ? '›' : ' '} ${rows[index]}`);
        return (0, words_js_1.paint)(loop === selected ? 'inverse' : words_js_1.STATUS_COLOURS[loop.status], row);
    });
    const running = loops.filter(({ status }) => status === 'running').length;
    const top = [
        (0, words_js_1.paint)('bold', (0, columns_js_1.fit)(`Ralph · ${(0, text_js_1.plural)(loops.length, 'loop')}, ${running} running · ${folder}`)),
        '',
        ...(selected
            ? [(0, words_js_1.paint)('dim', (0, columns_js_1.fit)(`  ${heading}`)), ...table]
            : ['No loop yet. Start one with /ralph-loop or ralph run.']),
        (0, words_js_1.paint)('dim', '─'.repeat((process.stdout.columns || 80) - 1)),
    ];
    const bottom = ['', (0, words_js_1.paint)('yellow', (0, columns_js_1.fit)(message ?? '')), prompt ?? `${(0, words_js_1.paint)('dim', (0, columns_js_1.fit)(KEYS))}\x1b[?25l`];
    const detail = selected ? (0, summary_js_1.statusOf)(selected, 'terminal', false).split('\n') : [];
    const body = detail
        .slice(0, Math.max(0, height - top.length - bottom.length))
        .map((line, index) => (index === 0 ? (0, words_js_1.paint)('bold', (0, columns_js_1.fit)(line)) : (0, columns_js_1.fit)(line)));
    return [...top, ...body, ...bottom].join('\n');
}
