// How far one run of a host has come. The reader of the host's events reports to it, and it decides when to end the host.
import type { Failure } from '../loop/retries.js';
import type { Listener, Run } from './host.js';

/** Most hosts may report a tool this long after it has begun. */
export const REPORT_LAG_MS = 250;
/** How long a host may take to exit once it has given its result. */
const EXIT_GRACE_MS = 5000;

export class RunTracker {
  readonly run: Run = { delivered: false, message: '', tokens: 0, cost: 0, denials: [] };
  /** The host is being ended after its result, so nothing that it still says counts. */
  isSettled = false;
  private readonly controller = new AbortController();
  private hasResult = false;
  private isStopping = false;
  private abandonedFor: Failure | undefined;
  private exitTimer: NodeJS.Timeout | undefined;

  constructor(private readonly listener: Listener) {}

  /** Fires when the host should be ended. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** The model has spoken. */
  delivered(): void {
    if (!this.run.delivered) this.listener.onDelivered?.();
    this.run.delivered = true;
  }

  /** The host has given its result, whatever that is. Unless it exits or works again within `wait`, it is ended. */
  finished(wait = EXIT_GRACE_MS): void {
    if (this.isStopping) return;
    this.hasResult = true;
    this.listener.onFinished?.();
    clearTimeout(this.exitTimer);
    this.exitTimer = setTimeout(() => this.controller.abort(), wait).unref();
  }

  /** The host has begun a turn, perhaps a further one because a background task has ended. */
  working(): void {
    this.hasResult = false;
    clearTimeout(this.exitTimer);
  }

  /** Ends the host now. */
  abandon(failure: Failure): void {
    this.abandonedFor ??= failure;
    this.controller.abort();
  }

  /** The host is being ended, for whatever reason. A result that it gives from now on only says what it spent. */
  stopping(): void {
    this.isStopping = true;
    this.isSettled = this.hasResult;
  }

  /** Call once the host has gone. `endedEarly` is the failure if it gave no result. */
  outcome(endedEarly: Failure): Run {
    clearTimeout(this.exitTimer);
    if (this.abandonedFor) return { ...this.run, failure: this.abandonedFor };
    if (this.hasResult) return this.run;
    const reported = this.isStopping ? undefined : this.run.failure;
    return { ...this.run, failure: reported ?? endedEarly };
  }
}

/** What a running total has gained. One that has fallen was started anew. */
export const growth = (before: number, now: number): number => (now >= before ? now - before : Math.max(now, 0));
