// Moves a loop through one iteration: the hand-over, the end, and the verdict.
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { note } from '../loop/feed.js';
import { type Loop, latestSnapshot, type Reason } from '../loop/loop.js';
import { messageOf } from '../loop/refusal.js';
import { step } from '../loop/step.js';
import { closeIteration, handOver, pause } from '../loop/transitions.js';
import { record } from '../store/journal.js';
import { readLoop } from '../store/state.js';
import { type Driver, whileDriving, whileOwning } from './driver.js';
import { type Observation, observe } from './observe.js';
import { runGates } from './trial.js';

/** The note for the iteration that is due, or for the one under way. */
export async function noteFor(loop: Loop, newcomer: boolean): Promise<string> {
  const agenda = (await worklistOf(loop))?.agenda(loop) ?? [];
  return note(handOver(loop, 0), agenda, newcomer);
}

/** Counts the iteration, once the agent has what `noteFor` made of this very `loop`. */
export const confirmHandOver = (loop: Loop, also: (loop: Loop) => Loop = (same) => same): Loop | undefined =>
  once(loop, (current) => also(handOver(current, Date.now(), loop.guidance.length)));

/** Takes a step from where `loop` stands. Returns nothing if a twin of this driver has taken it already. */
function once(loop: Loop, change: (loop: Loop) => Loop): Loop | undefined {
  let taken = false;
  const next = whileOwning(loop, (current) => {
    taken = current.phase === loop.phase && current.handed_at === loop.handed_at;
    return taken ? change(current) : current;
  });
  return taken ? next : undefined;
}

export interface Ending {
  loop: Loop;
  /** For the person. */
  notices: string[];
}

/** Records the end of the agent's turn. */
export async function endIteration(
  loop: Loop,
  message: string,
  account: (loop: Loop) => Loop,
): Promise<Ending | undefined> {
  const { iteration } = loop;
  const notices: string[] = [];
  const noteDown = (text: string) => record(loop, [{ type: 'note', iteration, text }]);
  const observed = await observe(loop, false).catch((error): Observation => {
    notices.push(`The files of iteration ${iteration} could not be recorded: ${messageOf(error)}`);
    return { snapshot: null };
  });
  notices.push(...skippedNotice(observed.snapshot?.skipped, latestSnapshot(loop)?.skipped));
  // The ref only keeps git from collecting the tree, so the loop need not wait for it.
  if (observed.snapshot) {
    keepCheckpoint(loop, iteration, observed.snapshot.tree).catch((error) =>
      noteDown(`Checkpoint ${iteration} has no ref: ${messageOf(error)}`),
    );
  }

  const next = once(loop, (current) => closeIteration(account(current), message, observed));
  if (next) notices.forEach(noteDown);
  return next && { loop: next, notices };
}

export function skippedNotice(skipped: string[] = [], known: string[] = []): string[] {
  const fresh = skipped.filter((file) => !known.includes(file));
  return fresh.length > 0 ? [`Left out of checkpoints, being over 10 MB: ${fresh.join(', ')}`] : [];
}

/** Runs the gates and takes the step. If the person cuts in, the loop stays in the `judging` phase. */
export async function judge(loop: Loop, driver: Driver): Promise<Loop> {
  const { verdict, facts } = await runGates(loop, driver);
  const next = once(loop, (current) => {
    const idle = { ...current, owner: current.owner && { ...current.owner, judge: undefined, job: undefined } };
    return verdict && current.status === 'running' ? step({ ...idle, ...facts, detail: '' }, verdict) : idle;
  });
  return next ?? readLoop(loop);
}

export const interrupt = (loop: Loop, reason: Reason<'paused'>, detail: string): Loop =>
  whileDriving(loop, (current) => pause(current, reason, detail));

/** Whatever goes wrong in a driver, its loop must not be left looking as if it ran. */
export function pauseOnFault(loop: Loop, error: unknown): void {
  try {
    interrupt(loop, 'gate-error', `Ralph itself failed: ${messageOf(error)}`);
  } catch {
    // The state cannot be written either. The loop shows as paused anyway, once its driver is gone.
  }
}
