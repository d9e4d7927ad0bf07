"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.handle = handle;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const relevance_js_1 = require("./relevance.js");
const session_js_1 = require("./session.js");
const stop_js_1 = require("./stop.js");
async function handle(host, mode, input) {
    const session = (0, session_js_1.sessionOf)((0, list_js_1.hookProtocolOf)(host), input);
    if (mode === 'wake')
        return { wake: await (await import('./wake.js')).wake(session).catch(() => undefined) };
    if (input.hook_event_name === 'PreToolUse')
        return { output: (await import('./permission.js')).onToolUse(session, input) };
    const reply = await replyTo(session, mode, input).catch((error) => onFault(session, input, error));
    return { output: session.protocol.format(input, { ...reply, show: reply.show && (0, text_js_1.inert)(reply.show) }) };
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
            return (await import('./broken-turn.js')).onSessionStart(session, input);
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
function onFault(session, input, error) {
    try {
        const loop = (0, session_js_1.drivenLoop)(session);
        if (loop?.owner.session === session.id)
            (0, driver_js_1.pauseOnFault)(loop, error);
    }
    catch {
    }
    (0, session_js_1.unbind)(session);
    const advice = `No loop is running now, and no prompt is lost. Look with ${(0, caller_js_1.spell)(session.protocol.syntax, 'status')}, or run ralph doctor.`;
    return {
        show: error instanceof errors_js_1.Refusal
            ? `Ralph: ${error.message}`
            : `Ralph failed: ${(0, errors_js_1.messageOf)(error).split('\n')[0]}. ${advice}`,
        blocks: (0, relevance_js_1.commandIn)(input) !== undefined,
    };
}
