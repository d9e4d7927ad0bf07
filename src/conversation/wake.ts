// After a usage limit, a hook in the background waits for the reset and then wakes the conversation.

import { resume } from '../actions/resume.js';
import { sleep } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import { isAlive } from '../base/process.js';
import { hasEdits } from '../loop/edits.js';
import { belongsTo, isOpen, type Loop } from '../loop/loop.js';
import { LONGEST_WAIT_MS } from '../loop/retries.js';
import { pause } from '../loop/transitions.js';
import { openLoops } from '../store/catalogue.js';
import { whileOwning } from '../store/driven.js';
import { notifyDesktop } from '../ui/notify.js';
import { drive } from './drive.js';
import { callerOf, readOn, type Session } from './session.js';

/** Returns what to feed the agent, or nothing if the loop should stay as it is. */
export async function wake(session: Session): Promise<string | undefined> {
  const ownLoops = () => openLoops(session.folder).filter((loop) => belongsTo(loop, session.id));
  const sleeper = () => ownLoops().find(({ status, owner }) => status === 'paused' && owner.wake_at > 0);
  // The hook that pauses the loop runs beside this one, and may be slow on a busy machine.
  const isRunning = () => ownLoops().some(({ status }) => status === 'running');
  for (let tries = 0; tries < 150 && !sleeper() && (tries < 15 || isRunning()); tries++) await sleep(200);
  const { wake_at = 0, handed_at } = sleeper()?.owner ?? {};
  if (!wake_at || wake_at - Date.now() > LONGEST_WAIT_MS) return undefined;
  // A reset time that has passed, while the limit still holds, must not make this spin.
  const time = wake_at > Date.now() ? wake_at + 2000 : Date.now() + 60_000;

  for (let loop = sleeper(); loop && loop.owner.handed_at === handed_at; loop = sleeper()) {
    // The person has taken the conversation elsewhere, or closed it.
    if (readOn(session, loop).tokens > 0 || (loop.owner.process && !isAlive(loop.owner.process))) return undefined;
    if (Date.now() >= time) return goOn({ ...session, turn: undefined }, loop);
    await sleep(Math.min(time - Date.now(), 5000));
  }
  return undefined;
}

/** Nobody sees what this hook says, so it must neither accept an edit nor count one as shown. */
async function goOn(session: Session, loop: Loop): Promise<string | undefined> {
  if (hasEdits(loop)) return stayPaused(loop, 'Its state file was edited, and a resume shows how.');
  try {
    const resumed = await resume(callerOf(session, 'person'), loop.id, {});
    return (await drive(session, resumed.loop, { via: 'context' })).feed;
  } catch (error) {
    return stayPaused(loop, messageOf(error));
  }
}

function stayPaused(loop: Loop, cause: string): undefined {
  const detail = `It could not go on after the usage limit. ${cause}`;
  whileOwning(loop, (now) => (isOpen(now) ? pause(now, 'gate-error', detail) : now));
  notifyDesktop(loop, `is paused. ${detail}`);
  return undefined;
}
