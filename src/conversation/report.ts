// Tells the person that a conversation's loop needs them: on the screen, by a notification and through their webhook.

import type { Reply } from '../hosts/hooks.js';
import type { Loop } from '../loop/loop.js';
import { removeOwnFolder } from '../sandbox/policy.js';
import { notify, notifyOf } from '../ui/notify.js';
import { summary } from '../ui/summary.js';
import { postNews } from '../ui/webhook.js';
import { drivenLoop, type Session, unbind, withLines } from './session.js';

/** Tells the person that the loop has stopped, why, and what to type next. */
export async function reportStop(session: Session, loop: Loop): Promise<Reply> {
  unbind(session);
  if (loop.status === 'running') return { show: `Ralph loop ${loop.id} has moved to another session.` };
  if (loop.sandbox) removeOwnFolder(loop);
  return withLines(await announce(loop), {
    show: summary(loop, session.protocol.syntax),
    terminalSequence: notifyOf(loop),
  });
}

/** Returns what went wrong with the webhook. */
export const announce = async (loop: Loop): Promise<string[]> => [(await postNews(loop)) ?? []].flat();

export function reportPermissionRequest(session: Session): Reply {
  const loop = drivenLoop(session);
  return loop?.status === 'running' ? { terminalSequence: notify(loop, 'needs your permission to go on') } : {};
}
