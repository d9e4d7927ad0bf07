"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STAMP = void 0;
exports.onToolUse = onToolUse;
const tool_js_1 = require("../commands/tool.js");
const tools_js_1 = require("../commands/tools.js");
const session_js_1 = require("./session.js");
exports.STAMP = '_ralph';
function onToolUse(session, input) {
    const tool = tools_js_1.tools.find(({ name }) => input.tool_name?.endsWith(`__${name}`));
    if (!tool)
        return {};
    const { protocol, ...identity } = session;
    const { [exports.STAMP]: _forged, ...args } = input.tool_input ?? {};
    let powers = [];
    try {
        powers = tool.powers?.((0, session_js_1.callerOf)(session, 'agent'), (0, tool_js_1.readArgumentsOf)(tool, args)) ?? [];
    }
    catch {
    }
    const verdict = powers.length > 0 ? 'ask' : tool.spends ? 'default' : 'allow';
    const { permitted, decision } = protocol.permit(input, verdict, powers.length > 0 ? `Let the Ralph loop ${powers.join('; ')}?` : 'Widens nothing');
    const stamp = { ...identity, host: protocol.host, permitted };
    return {
        hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision, updatedInput: { ...args, [exports.STAMP]: stamp } },
    };
}
