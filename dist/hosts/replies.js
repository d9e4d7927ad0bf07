"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.joinReplies = joinReplies;
const tags_js_1 = require("../loop/tags.js");
const SIGNALS = ['promise', 'blocked', 'approval'];
const SIGNAL_TAG = new RegExp(`<(${SIGNALS.join('|')})>(?:(?!<\\1>).)*?</\\1>`, 'gis');
function joinReplies(replies) {
    if (replies.length === 1)
        return replies[0];
    const decisive = replies.findLastIndex(hasSignal);
    const standing = replies.map((reply, index) => (index < decisive ? reply.replace(SIGNAL_TAG, '') : reply));
    return standing.filter((reply) => reply.trim()).join('\n\n');
}
const hasSignal = (reply) => (0, tags_js_1.findTags)(reply).some(({ name, meant }) => meant && SIGNALS.includes(name));
