"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.timelineSection = void 0;
const format_js_1 = require("../../base/format.js");
const html_js_1 = require("./html.js");
const timelineSection = (journal) => (0, html_js_1.section)('Timeline', (0, html_js_1.html) `<ol class="card">${journal.flatMap(eventItem)}</ol>`);
exports.timelineSection = timelineSection;
function eventItem(entry) {
    const text = eventText(entry);
    if (text === undefined)
        return [];
    const day = new Date(entry.at).toDateString().slice(4, 10);
    const time = (0, html_js_1.html) `<time class="quiet" datetime="${entry.at}">${day} ${(0, format_js_1.clockTime)(entry.at)}</time>`;
    return [(0, html_js_1.html) `<li class="event">${time}<span class="lines">${text}</span></li>`];
}
function eventText(entry) {
    switch (entry.type) {
        case 'start':
            return 'Started';
        case 'note':
            return entry.text;
        case 'rewind':
            return `Files rewound to checkpoint ${entry.to}`;
        case 'status':
            if (entry.status === 'running')
                return 'Resumed';
            return (0, html_js_1.html) `<span class="tone ${entry.status}">${entry.status} (${entry.reason})</span> in iteration ${entry.iteration}. ${entry.detail}`;
        case 'gates': {
            const refusal = entry.evidence.find(({ result }) => result === 'retry');
            if (!refusal)
                return undefined;
            return (0, html_js_1.html) `<a href="#iteration-${entry.iteration}">Iteration ${entry.iteration}</a> sent back by ${refusal.gate}: ${refusal.detail}`;
        }
        default:
            return undefined;
    }
}
