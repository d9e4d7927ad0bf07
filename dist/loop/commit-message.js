"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitMessage = commitMessage;
const text_js_1 = require("../base/text.js");
const LONGEST_SUBJECT = 72;
function commitMessage(loop, tasks) {
    const worded = (0, text_js_1.inert)(loop.work.said?.commit ?? '').trim();
    const ids = tasks.length > 0 ? `, task ${tasks.map(({ id }) => (0, text_js_1.oneLine)(id, 24)).join(', ')}` : '';
    return `${worded || fromTitles(loop, tasks)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}${ids}.\n`;
}
function fromTitles(loop, tasks) {
    const titles = tasks.map((task) => (0, text_js_1.oneLine)((0, text_js_1.inert)(task.title), 300));
    const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
    const subject = (0, text_js_1.oneLine)((titles.join('; ') || (0, text_js_1.inert)(whole)).replace(/^#+ /, ''), LONGEST_SUBJECT);
    return titles.join('; ').length > LONGEST_SUBJECT ? `${subject}\n\n${titles.join('\n')}` : subject;
}
