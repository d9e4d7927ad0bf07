// What the gates work with while they judge one iteration.

import type { Supervision } from '../base/job.js';
import type { Process } from '../base/process.js';
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import type { GateContext, Moment } from '../loop/gate.js';
import { type Changes, type Evidence, type Loop, type Snapshot, update } from '../loop/loop.js';
import { spend, withNotices } from '../loop/transitions.js';
import { type DriverEvents, type Watch, whileDriving, whileOwning } from './driver.js';
import { keepLatest, observe } from './observe.js';

export class Context implements GateContext {
  moment: Moment = 'iteration';
  tasks: string[] = [];
  readonly signal: AbortSignal;
  private files: Promise<Snapshot | null> | undefined;
  private hasLooked = false;
  private readonly evidence = new Map<string, Evidence>();

  constructor(
    public loop: Loop,
    private readonly driver: DriverEvents,
    private readonly watch: Watch,
  ) {
    this.signal = watch.signal;
  }

  get start(): Snapshot | null {
    return this.loop.work.good ?? this.loop.work.base;
  }

  /** The agent has made a try or claimed these tasks, or with neither the whole work. */
  begin({ tasks, isTry }: { tasks?: string[]; isTry?: boolean }): void {
    if (isTry) this.moment = 'try';
    else this.moment = tasks ? 'task' : 'claim';
    this.tasks = tasks ?? [];
  }

  snapshot(fresh = false): Promise<Snapshot | null> {
    if (fresh || !this.files) this.files = this.lookAtFiles();
    return this.files;
  }

  remember(changes: Changes): void {
    this.store((loop) => update(loop, changes));
  }

  async keepFiles(name: string): Promise<void> {
    const files = await this.snapshot();
    if (files) await keepCheckpoint(this.loop, name, files.tree);
  }

  tell(notice: string): void {
    this.store((loop) => withNotices(loop, [notice]));
  }

  ensureWanted(): void {
    this.watch.ensure();
  }

  supervision(timeout: number): Supervision {
    // Whatever is about to run may change the files.
    this.files = undefined;
    return { timeout, signal: this.signal, onSpawn: this.onSpawn };
  }

  readonly ask: GateContext['ask'] = async (question) => {
    const { askReviewer } = await import('./ask-reviewer.js');
    return askReviewer(this.loop, question, this.driver.provider?.(), {
      signal: this.signal,
      onSpawn: this.onSpawn,
      onRun: (run) => this.store((loop) => spend(loop, run)),
      onWait: (detail) => this.waitingFor(detail),
      onSwitch: (notice) => this.tell(`For the review: ${notice}`),
    });
  };

  waitingFor(detail: string): void {
    if (detail !== this.loop.detail) this.driver.onWait?.(detail);
    this.store((loop) => ({ ...loop, detail }), whileDriving);
  }

  /** Later gates see it at once. It is stored with the decision. */
  addEvidence(evidence: Evidence): void {
    if (this.evidence.get(evidence.gate)?.detail !== evidence.detail) this.driver.onEvidence?.(evidence);
    this.evidence.set(evidence.gate, evidence);
    this.loop = update(this.loop, { work: { evidence: [...this.evidence.values()] } });
  }

  /** The evidence, and the files as the gates left them: what a check has written is not the agent's progress. */
  async outcome(): Promise<Changes> {
    const work: Changes['work'] = {};
    if (this.evidence.size > 0) work.evidence = [...this.evidence.values()];
    const snapshot = await this.files?.catch(() => null);
    if (snapshot && this.loop.work.last) {
      work.last = { ...this.loop.work.last, snapshot, plan: worklistOf(this.loop)?.survey(this.loop).plan };
    }
    return { work };
  }

  /** Only the first look need be thorough, since the agent does not run between two gates. */
  private async lookAtFiles(): Promise<Snapshot | null> {
    const { snapshot } = await observe(this.loop, !this.hasLooked);
    if (snapshot && this.hasLooked) await keepLatest(this.loop, snapshot.tree);
    this.hasLooked = true;
    return snapshot;
  }

  private readonly onSpawn = (job: Process): void => this.remember({ owner: { job } });

  private store(change: (loop: Loop) => Loop, write = whileOwning): void {
    this.loop = update(write(this.loop, change), { work: { evidence: this.loop.work.evidence } });
  }
}
