"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.handle = handle;
exports.handleLostAnswer = handleLostAnswer;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const list_js_2 = require("./list.js");
const session_js_1 = require("./session.js");
const stop_js_1 = require("./stop.js");
async function handle(host, mode, input) {
    const session = (0, session_js_1.sessionOf)((0, list_js_1.hookProtocolOf)(host), input);
    if (mode === 'wake')
        return {
            wake: await list_js_2.parts
                .wake()
                .wake(session)
                .catch(() => undefined),
        };
    if (input.hook_event_name === 'PreToolUse')
        return { output: list_js_2.parts.tools().beforeTool(session, input) };
    const reply = await replyTo(session, mode, input).catch((error) => list_js_2.parts.fault().onFault(session, input, error));
    return { output: session.protocol.format(input, { ...reply, show: reply.show && (0, text_js_1.inert)(reply.show) }) };
}
function handleLostAnswer(host, input, error) {
    const session = (0, session_js_1.sessionOf)((0, list_js_1.hookProtocolOf)(host), input);
    const resume = (0, caller_js_1.spell)(session.protocol.syntax, 'resume');
    const lost = new errors_js_1.Refusal(`The hook's answer could not be written: ${(0, errors_js_1.messageOf)(error)}. Continue with ${resume}.`);
    return list_js_2.parts.fault().onFault(session, input, lost).show;
}
async function replyTo(session, mode, input) {
    switch (input.hook_event_name) {
        case 'Stop':
            return (0, stop_js_1.onStop)(session, input);
        case 'UserPromptExpansion':
        case 'UserPromptSubmit':
            return list_js_2.parts.command().onPrompt(session, input);
        case 'SessionStart':
            if (input.source === 'compact')
                return list_js_2.parts.sessionStart().onCompaction(session, Number(mode ?? 1));
            return list_js_2.parts.sessionStart().onSessionStart(session, input);
        case 'Notification':
        case 'PermissionRequest':
            return list_js_2.parts.report().reportPermissionRequest(session);
        default:
            return list_js_2.parts.brokenTurn().onBrokenTurn(session, input);
    }
}
