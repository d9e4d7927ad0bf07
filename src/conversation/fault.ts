// Whatever goes wrong in the hook, the loop stops and the person gets their turn back with a message.
import { fixFor, messageOf, Refusal } from '../base/errors.js';
import { pauseOnFault } from '../engine/driver.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { spell } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { faultMessage, faultNews } from '../ui/fault.js';
import { notifyDesktop } from '../ui/notify.js';
import { commandIn } from './relevance.js';
import { drivenLoop, type Session, unbind } from './session.js';

export function onFault(session: Session, input: HookInput, error: unknown): Reply {
  const loop = stopLoop(session, error);
  return { show: explain(session, error, loop), blocks: commandIn(input) !== undefined };
}

/** Returns the loop that was running. Each step may meet the very fault that is being reported. */
function stopLoop(session: Session, error: unknown): Loop | undefined {
  const loop = attempt(() => drivenLoop(session));
  attempt(() => unbind(session));
  if (loop?.owner.session !== session.id || loop.status !== 'running') return undefined;
  pauseOnFault(loop, error);
  notifyDesktop(loop, faultNews(error));
  return loop;
}

function explain({ protocol: { syntax } }: Session, error: unknown, loop: Loop | undefined): string {
  if (error instanceof Refusal) return `Ralph: ${error.message}`;
  if (fixFor(error)) return faultMessage(error, syntax, loop);
  const advice = `Look with ${spell(syntax, 'status')}, or run ralph doctor.`;
  return `Ralph failed: ${messageOf(error).split('\n')[0]}. No loop is running now, and no prompt is lost. ${advice}`;
}

function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
