// A driver is whatever keeps a loop turning: a conversation's hook, or the runner.
import type { Evidence, Loop } from '../loop/loop.js';
import { readLoop, updateLoop } from '../store/state.js';

export interface Driver {
  /** Fires when the driver itself is told to stop. */
  signal: AbortSignal;
  /** The person has typed a command that must not wait for the gates. */
  isOverruled?(): boolean;
  onEvidence?(evidence: Evidence): void;
  onWait?(detail: string): void;
}

export const stillOwns = (driven: Loop, current: Loop): boolean => current.session_id === driven.session_id;

export const stillDrives = (driven: Loop, current: Loop): boolean =>
  stillOwns(driven, current) && current.status === 'running';

/** Changes the loop, unless someone has stopped it or taken it over meanwhile. */
export const whileDriving = (driven: Loop, change: (loop: Loop) => Loop): Loop =>
  updateLoop(driven, (current) => (stillDrives(driven, current) ? change(current) : current));

export const whileOwning = (driven: Loop, change: (loop: Loop) => Loop): Loop =>
  updateLoop(driven, (current) => (stillOwns(driven, current) ? change(current) : current));

export interface Watch {
  signal: AbortSignal;
  /** Looks now, and not only at the next interval. */
  look(): void;
  stop(): void;
}

/** A signal that fires as soon as the loop on disk no longer wants the work in hand. */
export function watchLoop(driven: Loop, driver: Driver, wanted: (current: Loop) => boolean): Watch {
  const controller = new AbortController();
  const look = () => {
    try {
      if (driver.signal.aborted || driver.isOverruled?.() || !wanted(readLoop(driven))) controller.abort();
    } catch {
      // An editor may be halfway through saving the file. If it stays unreadable, the next write reports that.
    }
  };
  const timer = setInterval(look, 300);
  return { signal: controller.signal, look, stop: () => clearInterval(timer) };
}
