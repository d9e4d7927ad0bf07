// Runs before each of Ralph's tools. It says who is calling, and has the person asked if the call would widen a loop.
import { readArgumentsOf } from '../commands/tool.js';
import { tools } from '../commands/tools.js';
import type { HookInput } from '../hosts/hooks.js';
import { callerOf, type Identity, type Session } from './session.js';

/** Travels with the call, because the tool server outlives sessions and cannot tell them apart. */
export type Stamp = Identity & { host: string; permitted: boolean };

export const STAMP = '_ralph';

export function onToolUse(session: Session, input: HookInput): object {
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
