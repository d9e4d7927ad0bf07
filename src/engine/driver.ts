// A driver is whatever keeps a loop turning: a conversation's hook, or the runner.

import { existsSync } from 'node:fs';
import { messageOf } from '../base/errors.js';
import { liveFile } from '../base/locate.js';
import type { Provider } from '../hosts/host.js';
import { type Evidence, type Loop, type StopReason, update } from '../loop/loop.js';
import { pause } from '../loop/transitions.js';
import { whileDriving, whileOwning } from '../store/driven.js';
import { MissingState, readLoop } from '../store/read.js';

/** How the engine and the driver hear from each other while the gates run. */
export interface DriverEvents {
  /** Fires when the driver itself is told to stop. */
  signal: AbortSignal;
  /** The person has typed a command that must not wait for the gates. */
  isOverruled?(): boolean;
  /** The model that a conversation talks to, which its reviewer uses too. */
  provider?(): Provider;
  onEvidence?(evidence: Evidence): void;
  onWait?(detail: string): void;
}

/** Takes a step from where `loop` stands. Returns nothing if a second copy of this driver has taken it already. */
export function once(loop: Loop, change: (loop: Loop) => Loop): Loop | undefined {
  let taken = false;
  const next = whileOwning(loop, (current) => {
    taken = current.phase === loop.phase && current.owner.handed_at === loop.owner.handed_at;
    return taken ? change(current) : current;
  });
  return taken ? next : undefined;
}

export interface Watch {
  signal: AbortSignal;
  /** Looks now, and not only at the next tick. */
  look(): void;
  /** Looks now, and throws unless the work is sure to be wanted. */
  ensure(): void;
  stop(): void;
}

/** A signal that fires as soon as the loop on disk no longer wants the work in hand. */
export function watchLoop(driven: Loop, driver: DriverEvents, wanted: (current: Loop) => boolean): Watch {
  const controller = new AbortController();
  const look = () => {
    if (driver.signal.aborted || driver.isOverruled?.() || !wanted(readLoop(driven))) controller.abort();
  };
  let wasGone = false;
  const timer = setInterval(() => {
    try {
      // `git clean` takes the state file a moment before the records, and is no cancel.
      const isGone = !existsSync(liveFile(driven));
      if (driver.signal.aborted || !isGone || wasGone) look();
      wasGone = isGone;
    } catch (error) {
      // Any other fault may be an editor halfway through saving the file. If it stays, the next write reports it.
      if (error instanceof MissingState) controller.abort();
    }
  }, 300);
  const ensure = () => {
    look();
    controller.signal.throwIfAborted();
  };
  return { signal: controller.signal, look, ensure, stop: () => clearInterval(timer) };
}

export const interrupt = (loop: Loop, reason: StopReason<'paused'>, detail: string): Loop =>
  whileDriving(loop, (current) => pause(current, reason, detail));

/** Whatever goes wrong in a driver, its loop must not be left looking as if it ran. */
export function pauseOnFault(loop: Loop, error: unknown): void {
  try {
    interrupt(loop, 'gate-error', `Ralph itself failed: ${messageOf(error)}`);
  } catch {
    // The state cannot be written either. The loop shows as paused anyway, once its driver is gone.
  }
}

/** Returns the notices that the person has not seen yet. The driver must show them. */
export function takeNotices(loop: Loop): string[] {
  if (loop.messages.notices.length === 0) return [];
  let notices: string[] = [];
  whileOwning(loop, (current) => {
    notices = current.messages.notices;
    return update(current, { messages: { notices: [] } });
  });
  return notices;
}
