"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.conversationOf = conversationOf;
exports.withConversation = withConversation;
const loop_js_1 = require("../loop/loop.js");
const agents_js_1 = require("./agents.js");
function conversationOf(loop, agent) {
    if (loop.settings.context === 'fresh' || !loop.owner.cursor)
        return undefined;
    const { fallback = loop.settings.host, ...memory } = loop.owner.cursor;
    return fallback === (0, agents_js_1.nameOf)(agent) ? memory : undefined;
}
function withConversation(loop, agent, run) {
    const startsAfresh = loop.settings.context === 'fresh' || run.failure?.kind === 'bad-conversation';
    const memory = startsAfresh ? undefined : (run.memory ?? conversationOf(loop, agent));
    const label = (0, agents_js_1.nameOf)(agent) === loop.settings.host ? {} : { fallback: (0, agents_js_1.nameOf)(agent) };
    return (0, loop_js_1.update)(loop, { owner: { cursor: memory ? { ...memory, ...label } : null } });
}
