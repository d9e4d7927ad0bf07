// Sends each hook event to its handler. Whatever goes wrong, the person gets their turn back with a message.

import { messageOf, Refusal } from '../base/errors.js';
import { inert } from '../base/text.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { hookProtocolOf } from '../hosts/list.js';
import { spell } from '../loop/caller.js';
import { parts } from './list.js';
import { type Session, sessionOf } from './session.js';
import { onStop } from './stop.js';

export interface Answer {
  output?: object;
  /** Text that wakes an idle conversation. */
  wake?: string;
}

/** `mode` is what hooks.json adds: `wake`, or the number of a part to feed after a compaction. */
export async function handle(host: string, mode: string | undefined, input: HookInput): Promise<Answer> {
  const session = sessionOf(hookProtocolOf(host), input);
  if (mode === 'wake')
    return {
      wake: await parts
        .wake()
        .wake(session)
        .catch(() => undefined),
    };
  if (input.hook_event_name === 'PreToolUse') return { output: parts.tools().beforeTool(session, input) };
  const reply = await replyTo(session, mode, input).catch((error) => parts.fault().onFault(session, input, error));
  return { output: session.protocol.format(input, { ...reply, show: reply.show && inert(reply.show) }) };
}

/** The host has stopped listening, so the agent will never get what `handle` answered. Returns what to tell the person. */
export function handleLostAnswer(host: string, input: HookInput, error: unknown): string | undefined {
  const session = sessionOf(hookProtocolOf(host), input);
  const resume = spell(session.protocol.syntax, 'resume');
  const lost = new Refusal(`The hook's answer could not be written: ${messageOf(error)}. Continue with ${resume}.`);
  return parts.fault().onFault(session, input, lost).show;
}

async function replyTo(session: Session, mode: string | undefined, input: HookInput): Promise<Reply> {
  switch (input.hook_event_name) {
    case 'Stop':
      return onStop(session, input);
    case 'UserPromptExpansion':
    case 'UserPromptSubmit':
      return parts.command().onPrompt(session, input);
    case 'SessionStart':
      if (input.source === 'compact') return parts.sessionStart().onCompaction(session, Number(mode ?? 1));
      return parts.sessionStart().onSessionStart(session, input);
    case 'Notification':
    case 'PermissionRequest':
      return parts.report().reportPermissionRequest(session);
    default:
      return parts.brokenTurn().onBrokenTurn(session, input);
  }
}
