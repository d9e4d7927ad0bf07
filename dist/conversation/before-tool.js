"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.beforeTool = exports.STAMP = void 0;
const tool_js_1 = require("../commands/tool.js");
const tools_js_1 = require("../commands/tools.js");
const loop_js_1 = require("../loop/loop.js");
const session_js_1 = require("./session.js");
exports.STAMP = '_ralph';
const WAITING_TOOLS = ['AskUserQuestion', 'EnterPlanMode'];
const DECIDE = 'A Ralph loop is running, and nobody may be there to answer. Decide for yourself, and say in your reply what you chose. ' +
    'If only a person can decide, end your reply with <blocked>your question</blocked>, which notifies them.';
const beforeTool = (session, input) => WAITING_TOOLS.includes(input.tool_name ?? '') ? refuseQuestion(session) : stampCall(session, input);
exports.beforeTool = beforeTool;
function stampCall(session, input) {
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
function refuseQuestion(session) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (loop?.status !== 'running' || !(0, loop_js_1.belongsTo)(loop, session.id) || (0, session_js_1.isAnotherTurn)(session, loop))
        return {};
    const decision = { permissionDecision: 'deny', permissionDecisionReason: DECIDE };
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}
