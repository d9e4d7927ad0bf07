// The limits on one prompt: its time, the agent's start and its silence.
import { Refusal } from '../../base/errors.js';
import type { Supervision } from '../../base/job.js';
import { span } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';

const START_MS = 2 * 60_000;
const SILENCE_SECONDS = 300;
const MOST_SILENCE_SECONDS = 86_400;

/** Some agents retry a refused request for ever, and say nothing of it. */
export function silenceLimit(): number {
  const given = process.env.RALPH_SILENCE_SECONDS;
  const seconds = given ? Number(given) : SILENCE_SECONDS;
  if (seconds > 0 && seconds <= MOST_SILENCE_SECONDS) return seconds * 1000;
  throw new Refusal(`RALPH_SILENCE_SECONDS expects a number from 1 to ${MOST_SILENCE_SECONDS}, but is "${given}".`);
}

export class Limits {
  /** Resolves with the first limit that is reached. */
  readonly reached: Promise<Failure>;
  isReached = false;
  private resolve: (failure: Failure) => void = () => {};
  private readonly timeTimer: NodeJS.Timeout;
  private silenceTimer: NodeJS.Timeout;

  constructor(
    private readonly label: string,
    private readonly supervision: Supervision,
  ) {
    this.reached = new Promise((resolve) => {
      this.resolve = resolve;
    });
    this.timeTimer = this.after(supervision.timeout, { kind: 'timeout', detail: `${label} gave no answer in time.` });
    const detail = `${label} did not open a session in ${span(START_MS)}. Check that it speaks ACP, and is logged in.`;
    this.silenceTimer = this.after(START_MS, { kind: 'timeout', detail });
    supervision.signal.addEventListener('abort', this.onAbort);
    if (supervision.signal.aborted) this.onAbort();
  }

  /** The agent has given a sign of life. While one of its tools is running, it may be silent for any time. */
  heard(isToolRunning: boolean): void {
    clearTimeout(this.silenceTimer);
    if (isToolRunning || this.isReached) return;
    const ms = silenceLimit();
    const detail = `${this.label} was silent for ${span(ms)}, as happens when its API is down or at a limit.`;
    this.silenceTimer = this.after(ms, { kind: 'transient', detail });
  }

  reach(failure: Failure): void {
    this.clear();
    this.resolve(failure);
  }

  /** The prompt is over. */
  clear(): void {
    this.isReached = true;
    clearTimeout(this.timeTimer);
    clearTimeout(this.silenceTimer);
    this.supervision.signal.removeEventListener('abort', this.onAbort);
  }

  private readonly onAbort = (): void => this.reach({ kind: 'crash', detail: `${this.label} was stopped.` });

  private after(ms: number, failure: Failure): NodeJS.Timeout {
    return setTimeout(() => this.reach(failure), ms);
  }
}
