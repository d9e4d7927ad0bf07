"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.closingNothing = void 0;
exports.commitMessage = commitMessage;
const text_js_1 = require("../base/text.js");
const tasks_js_1 = require("./tasks.js");
const LONGEST_SUBJECT = 72;
const TRAILERS = /\n(?:\n(?:[\w-]+|BREAKING CHANGE): .+(?:\n[ \t].+)*)+$/;
function commitMessage(loop, tasks) {
    const worded = (0, text_js_1.inert)(loop.work.said?.commit ?? '').trim();
    const ids = tasks.length > 0 ? `, task ${tasks.map(({ id }) => (0, text_js_1.oneLine)(id, 24)).join(', ')}` : '';
    const text = worded || fromTitles(loop, tasks);
    const message = loop.issues ? (0, exports.closingNothing)(text) : text;
    const trailers = (worded && TRAILERS.exec(message)?.[0]) || '';
    const footer = [trailers.trim(), ...(0, tasks_js_1.issuesAmong)(loop, tasks).map(({ id }) => `Refs: #${id}`)].filter(Boolean);
    const paragraphs = [
        message.slice(0, message.length - trailers.length),
        `Ralph loop ${loop.id}, iteration ${loop.iteration}${ids}.`,
        footer.join('\n'),
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
function fromTitles(loop, tasks) {
    const titles = tasks.map((task) => (0, text_js_1.oneLine)((0, text_js_1.inert)(loop.issues ? (0, tasks_js_1.bareTitle)(task) : task.title), 300));
    const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
    const subject = (0, text_js_1.oneLine)((titles.join('; ') || (0, text_js_1.inert)(whole)).replace(/^#+ /, ''), LONGEST_SUBJECT);
    return titles.join('; ').length > LONGEST_SUBJECT ? `${subject}\n\n${titles.join('\n')}` : subject;
}
const closingNothing = (text) => text.replace(/\b((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?)\s+(?=(?:[\w.-]+\/[\w.-]+)?#\d|GH-\d|https?:\S+\/issues\/\d)/gi, '$1 issue ');
exports.closingNothing = closingNothing;
