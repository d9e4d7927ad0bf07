// Sends each hook event to its handler. Whatever goes wrong, the person gets their turn back with a message.

import { messageOf, Refusal } from '../base/errors.js';
import { inert } from '../base/text.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { hookProtocolOf } from '../hosts/list.js';
import { spell } from '../loop/caller.js';
import { drivenLoop, type Session, sessionOf } from './session.js';
import { onStop } from './stop.js';

export interface Answer {
  output?: object;
  /** Text that wakes an idle conversation. */
  wake?: string;
}

/** `mode` is what hooks.json adds: `wake`, or the number of a part to feed after a compaction. */
export async function handle(host: string, mode: string | undefined, input: HookInput): Promise<Answer> {
  const session = sessionOf(hookProtocolOf(host), input);
  if (mode === 'wake') return { wake: await (await import('./wake.js')).wake(session).catch(() => undefined) };
  if (input.hook_event_name === 'PreToolUse') return { output: await beforeTool(session, input) };
  const reply = await replyTo(session, mode, input).catch(async (error) =>
    (await import('./fault.js')).onFault(session, input, error),
  );
  return { output: session.protocol.format(input, { ...reply, show: reply.show && inert(reply.show) }) };
}

/** The host has stopped listening, so the agent will never get what `handle` answered. Returns what to tell the person. */
export async function handleLostAnswer(host: string, input: HookInput, error: unknown): Promise<string | undefined> {
  const { onFault } = await import('./fault.js');
  const session = sessionOf(hookProtocolOf(host), input);
  const resume = spell(session.protocol.syntax, 'resume');
  const lost = new Refusal(`The hook's answer could not be written: ${messageOf(error)}. Continue with ${resume}.`);
  return onFault(session, input, lost).show;
}

async function beforeTool(session: Session, input: HookInput): Promise<object> {
  const { refuseQuestion, waitsForPerson } = await import('./questions.js');
  if (waitsForPerson(input)) return refuseQuestion(session);
  return (await import('./permission.js')).onToolUse(session, input);
}

async function replyTo(session: Session, mode: string | undefined, input: HookInput): Promise<Reply> {
  switch (input.hook_event_name) {
    case 'Stop':
      return onStop(session, input);
    case 'UserPromptExpansion':
    case 'UserPromptSubmit':
      return (await import('./command.js')).onPrompt(session, input);
    case 'SessionStart':
      if (input.source === 'compact') return (await import('./compaction.js')).onCompaction(session, Number(mode ?? 1));
      return (await import('./session-start.js')).onSessionStart(session, input);
    case 'Notification':
    case 'PermissionRequest': {
      const loop = drivenLoop(session);
      const { notify } = await import('../ui/notify.js');
      return {
        terminalSequence: loop?.status === 'running' ? notify(loop, 'needs your permission to go on') : undefined,
      };
    }
    default:
      return (await import('./broken-turn.js')).onBrokenTurn(session, input);
  }
}
