// How long an agent that has stopped may wait for its background tasks, in a conversation and headless alike.
import { readSignal } from '../loop/tags.js';

/** Without a bound, an agent could start task after task and never spend an iteration. */
export const MOST_WAITS = 10;

/** A subagent ends sooner or later. A command may be a server that never does. */
const SUBAGENT_WAIT_MS = 30 * 60_000;

/** `commandWait` is `background_wait` in milliseconds, where 0 means that nothing is waited for. */
export function waitForTasks(types: (string | undefined)[], commandWait: number): number {
  const hasSubagent = types.some((type) => /agent|workflow/.test(type ?? ''));
  return commandWait > 0 && hasSubagent ? Math.max(commandWait, SUBAGENT_WAIT_MS) : commandWait;
}

/** An agent that says it is done, or that it needs a person, is waiting for nothing. */
export function mayBeWaiting(message: string, promise: string | null): boolean {
  const { kind } = readSignal(message, promise);
  return kind === 'none' || kind === 'near-miss';
}
