"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitMessage = commitMessage;
const text_js_1 = require("../base/text.js");
const LONGEST_SUBJECT = 72;
function commitMessage(loop, tasks) {
    const titles = tasks.map(({ title }) => title);
    const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
    const subject = (0, text_js_1.oneLine)((0, text_js_1.inert)(titles.join('; ') || whole).replace(/^#+ /, ''), LONGEST_SUBJECT);
    const lines = tasks.map(({ id, title }) => `Task ${id}: ${(0, text_js_1.oneLine)((0, text_js_1.inert)(title), 300)}`);
    return `${subject}\n\n${[...lines, `Ralph loop ${loop.id}, iteration ${loop.iteration}.`].join('\n')}\n`;
}
