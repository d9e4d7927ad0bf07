"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.handle = handle;
const driver_js_1 = require("../../actions/driver.js");
const caller_js_1 = require("../../loop/caller.js");
const refusal_js_1 = require("../../loop/refusal.js");
const text_js_1 = require("../../loop/text.js");
const list_js_1 = require("../list.js");
const concern_js_1 = require("./concern.js");
const session_js_1 = require("./session.js");
const stop_js_1 = require("./stop.js");
async function handle(host, mode, input) {
    const session = (0, session_js_1.sessionOf)((0, list_js_1.dialectOf)(host), input);
    if (mode === 'wake')
        return { wake: await (await import('./wake.js')).wake(session).catch(() => undefined) };
    if (input.hook_event_name === 'PreToolUse')
        return { output: (await import('./permission.js')).onToolUse(session, input) };
    const reply = await replyTo(session, mode, input).catch((error) => onFault(session, input, error));
    return { output: session.dialect.format(input, { ...reply, show: reply.show && (0, text_js_1.inert)(reply.show) }) };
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
            return (await import('./death.js')).onSessionStart(session, input);
        case 'Notification':
        case 'PermissionRequest': {
            const loop = (0, session_js_1.drivenLoop)(session);
            const { notify } = await import('../../ui/notify.js');
            return {
                terminalSequence: loop?.status === 'running' ? notify(loop, 'needs your permission to go on') : undefined,
            };
        }
        default:
            return (await import('./death.js')).onTurnDied(session, input);
    }
}
function onFault(session, input, error) {
    try {
        const loop = (0, session_js_1.drivenLoop)(session);
        if (loop?.session_id === session.id)
            (0, driver_js_1.pauseOnFault)(loop, error);
    }
    catch {
    }
    (0, session_js_1.letGo)(session);
    const advice = `No loop is running now, and no prompt is lost. Look with ${(0, caller_js_1.spell)(session.dialect.door, 'status')}, or run ralph doctor.`;
    return {
        show: error instanceof refusal_js_1.Refusal
            ? `Ralph: ${error.message}`
            : `Ralph failed: ${(0, refusal_js_1.messageOf)(error).split('\n')[0]}. ${advice}`,
        blocks: (0, concern_js_1.commandIn)(input) !== undefined,
    };
}
