"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.waitsForPerson = void 0;
exports.refuseQuestion = refuseQuestion;
const loop_js_1 = require("../loop/loop.js");
const session_js_1 = require("./session.js");
const WAITING_TOOLS = ['AskUserQuestion', 'EnterPlanMode'];
const DECIDE = 'A Ralph loop is running, and nobody may be there to answer. Decide for yourself, and say in your reply what you chose. ' +
    'If only a person can decide, end your reply with <blocked>your question</blocked>, which notifies them.';
const waitsForPerson = ({ tool_name = '' }) => WAITING_TOOLS.includes(tool_name);
exports.waitsForPerson = waitsForPerson;
function refuseQuestion(session) {
    const loop = (0, session_js_1.drivenLoop)(session);
    if (loop?.status !== 'running' || !(0, loop_js_1.belongsTo)(loop, session.id) || (0, session_js_1.isAnotherTurn)(session, loop))
        return {};
    const decision = { permissionDecision: 'deny', permissionDecisionReason: DECIDE };
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}
