// Tools that wait for the person's answer would hold a loop up all night, past any time limit.

import type { HookInput } from '../hosts/hooks.js';
import { belongsTo } from '../loop/loop.js';
import { drivenLoop, isAnotherTurn, type Session } from './session.js';

const WAITING_TOOLS = ['AskUserQuestion', 'EnterPlanMode'];

const DECIDE =
  'A Ralph loop is running, and nobody may be there to answer. Decide for yourself, and say in your reply what you chose. ' +
  'If only a person can decide, end your reply with <blocked>your question</blocked>, which notifies them.';

export const waitsForPerson = ({ tool_name = '' }: HookInput): boolean => WAITING_TOOLS.includes(tool_name);

/** Outside a loop's own turn, the agent may ask as it likes. */
export function refuseQuestion(session: Session): object {
  const loop = drivenLoop(session);
  if (loop?.status !== 'running' || !belongsTo(loop, session.id) || isAnotherTurn(session, loop)) return {};
  const decision = { permissionDecision: 'deny', permissionDecisionReason: DECIDE };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}
