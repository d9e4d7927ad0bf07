// Runs before each of Ralph's tools, and before those of the host that wait for the person.

import { readArgumentsOf } from '../commands/tool.js';
import { tools } from '../commands/tools.js';
import type { HookInput } from '../hosts/hooks.js';
import { belongsTo } from '../loop/loop.js';
import { callerOf, drivenLoop, type Identity, isAnotherTurn, type Session } from './session.js';

/** Travels with the call, because the tool server outlives sessions and cannot tell them apart. */
export type Stamp = Identity & { host: string; permitted: boolean };

export const STAMP = '_ralph';

/** These would hold a loop up all night, past any time limit. */
const WAITING_TOOLS = ['AskUserQuestion', 'EnterPlanMode'];

const DECIDE =
  'A Ralph loop is running, and nobody may be there to answer. Decide for yourself, and say in your reply what you chose. ' +
  'If only a person can decide, end your reply with <blocked>your question</blocked>, which notifies them.';

export const beforeTool = (session: Session, input: HookInput): object =>
  WAITING_TOOLS.includes(input.tool_name ?? '') ? refuseQuestion(session) : stampCall(session, input);

/** Says who is calling, and has the person asked if the call would widen a loop. */
function stampCall(session: Session, input: HookInput): object {
  const tool = tools.find(({ name }) => input.tool_name?.endsWith(`__${name}`));
  if (!tool) return {};
  const { protocol, ...identity } = session;
  const { [STAMP]: _forged, ...args } = input.tool_input ?? {};
  let powers: string[] = [];
  try {
    powers = tool.powers?.(callerOf(session, 'agent'), readArgumentsOf(tool, args)) ?? [];
  } catch {
    // The tool will refuse the call itself, and say why.
  }
  const verdict = powers.length > 0 ? 'ask' : tool.spends ? 'default' : 'allow';
  const { permitted, decision } = protocol.permit(
    input,
    verdict,
    powers.length > 0 ? `Let the Ralph loop ${powers.join('; ')}?` : 'Widens nothing',
  );
  const stamp: Stamp = { ...identity, host: protocol.host, permitted };
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision, updatedInput: { ...args, [STAMP]: stamp } },
  };
}

/** Outside a loop's own turn, the agent may ask as it likes. */
function refuseQuestion(session: Session): object {
  const loop = drivenLoop(session);
  if (loop?.status !== 'running' || !belongsTo(loop, session.id) || isAnotherTurn(session, loop)) return {};
  const decision = { permissionDecision: 'deny', permissionDecisionReason: DECIDE };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}
