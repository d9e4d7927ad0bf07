// An agent that stops while its background task runs is usually waiting for it. That should cost no iteration.

import { sleep } from '../base/clock.js';
import { MOST_WAITS, mayBeWaiting, waitForTasks } from '../hosts/background.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import type { Loop } from '../loop/loop.js';
import { milliseconds } from '../loop/values.js';
import { whileDriving } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { bookmarkOf, commandsIn, inTurn, readOn, type Session, withBookmark } from './session.js';

type Tasks = NonNullable<HookInput['background_tasks']>;

/** Has a reply if a task ended in time: the turn may then end, since the host wakes the agent with the result. */
export async function awaitTasks(
  session: Session,
  loop: Loop,
  tasks: Tasks,
  message: string,
): Promise<{ reply?: Reply; awaited?: string[] }> {
  const { awaited = [], waits = 0 } = bookmarkOf(loop) ?? {};
  if (waits >= MOST_WAITS || !mayBeWaiting(message, loop.settings.completion_promise)) return { awaited };

  const types = tasks.filter(({ id }) => !awaited.includes(id)).map(({ type }) => type);
  const deadline = Date.now() + waitForTasks(types, milliseconds(loop.settings.background_wait));
  let seen = loop;
  while (Date.now() < deadline && readLoop(loop).status === 'running') {
    const { waiting, cursor } = readOn(session, seen);
    if (commandsIn(waiting).length > 0) break;
    if (waiting.some((text) => text.startsWith('<task-notification'))) {
      whileDriving(loop, (now) => inTurn(withBookmark(now, { waits: waits + 1 }), undefined));
      return { reply: { show: `Ralph: a background task has ended, and iteration ${loop.iteration} goes on.` } };
    }
    seen = withBookmark(seen, { reader: cursor });
    await sleep(200);
  }
  return { awaited: tasks.map(({ id }) => id) };
}
