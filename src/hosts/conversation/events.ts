// Sends each hook event to its handler. Whatever goes wrong, the person gets their turn back with a message.
import { pauseOnFault } from '../../actions/driver.js';
import { spell } from '../../loop/caller.js';
import { messageOf, Refusal } from '../../loop/refusal.js';
import { inert } from '../../loop/text.js';
import { dialectOf } from '../list.js';
import { commandIn } from './concern.js';
import type { HookInput, Reply } from './dialect.js';
import { drivenLoop, letGo, type Session, sessionOf } from './session.js';
import { onStop } from './stop.js';

export interface Answer {
  output?: object;
  /** Text that wakes an idle conversation. */
  wake?: string;
}

/** `mode` is what hooks.json adds: `wake`, or the number of a part to feed after a compaction. */
export async function handle(host: string, mode: string | undefined, input: HookInput): Promise<Answer> {
  const session = sessionOf(dialectOf(host), input);
  if (mode === 'wake') return { wake: await (await import('./wake.js')).wake(session).catch(() => undefined) };
  if (input.hook_event_name === 'PreToolUse')
    return { output: (await import('./permission.js')).onToolUse(session, input) };
  const reply = await replyTo(session, mode, input).catch((error) => onFault(session, input, error));
  return { output: session.dialect.format(input, { ...reply, show: reply.show && inert(reply.show) }) };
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
      return (await import('./death.js')).onSessionStart(session, input);
    case 'Notification':
    case 'PermissionRequest': {
      const loop = drivenLoop(session);
      const { notify } = await import('../../ui/notify.js');
      return {
        terminalSequence: loop?.status === 'running' ? notify(loop, 'needs your permission to go on') : undefined,
      };
    }
    default:
      return (await import('./death.js')).onTurnDied(session, input);
  }
}

function onFault(session: Session, input: HookInput, error: unknown): Reply {
  try {
    const loop = drivenLoop(session);
    if (loop?.session_id === session.id) pauseOnFault(loop, error);
  } catch {
    // This is the fault that is being reported.
  }
  letGo(session);
  const advice = `No loop is running now, and no prompt is lost. Look with ${spell(session.dialect.door, 'status')}, or run ralph doctor.`;
  return {
    show:
      error instanceof Refusal
        ? `Ralph: ${error.message}`
        : `Ralph failed: ${messageOf(error).split('\n')[0]}. ${advice}`,
    blocks: commandIn(input) !== undefined,
  };
}
