"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.handle = handle;
exports.handleLostAnswer = handleLostAnswer;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const session_js_1 = require("./session.js");
const stop_js_1 = require("./stop.js");
async function handle(host, mode, input) {
    const session = (0, session_js_1.sessionOf)((0, list_js_1.hookProtocolOf)(host), input);
    if (mode === 'wake')
        return { wake: await (await import('./wake.js')).wake(session).catch(() => undefined) };
    if (input.hook_event_name === 'PreToolUse')
        return { output: await beforeTool(session, input) };
    const reply = await replyTo(session, mode, input).catch(async (error) => (await import('./fault.js')).onFault(session, input, error));
    return { output: session.protocol.format(input, { ...reply, show: reply.show && (0, text_js_1.inert)(reply.show) }) };
}
async function handleLostAnswer(host, input, error) {
    const { onFault } = await import('./fault.js');
    const session = (0, session_js_1.sessionOf)((0, list_js_1.hookProtocolOf)(host), input);
    const resume = (0, caller_js_1.spell)(session.protocol.syntax, 'resume');
    const lost = new errors_js_1.Refusal(`The hook's answer could not be written: ${(0, errors_js_1.messageOf)(error)}. Continue with ${resume}.`);
    return onFault(session, input, lost).show;
}
async function beforeTool(session, input) {
    const { refuseQuestion, waitsForPerson } = await import('./questions.js');
    if (waitsForPerson(input))
        return refuseQuestion(session);
    return (await import('./permission.js')).onToolUse(session, input);
}
async function replyTo(session, mode, input) {
    switch (input.hook_event_name) {
        case 'Stop':
            return (0, stop_js_1.onStop)(session, input);
        case 'UserPromptExpansion':
        case 'UserPromptSubmit':
            return (await import('./command.js')).onPrompt(session, input);
        case 'SessionStart':
            if (input.source === 'compact')
                return (await import('./compaction.js')).onCompaction(session, Number(mode ?? 1));
            return (await import('./session-start.js')).onSessionStart(session, input);
        case 'Notification':
        case 'PermissionRequest': {
            const loop = (0, session_js_1.drivenLoop)(session);
            const { notify } = await import('../ui/notify.js');
            return {
                terminalSequence: loop?.status === 'running' ? notify(loop, 'needs your permission to go on') : undefined,
            };
        }
        default:
            return (await import('./broken-turn.js')).onBrokenTurn(session, input);
    }
}
