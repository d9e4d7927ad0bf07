// A folder with an agent at work in it, while one of its iterations is judged. Gates and work see it as a `GateContext`.

import type { Supervision } from '../base/job.js';
import type { Process } from '../base/process.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import type { Claim, GateContext, Moment } from '../loop/gate.js';
import { type Changes, type Evidence, type Loop, lastGoodFiles, type Snapshot, update } from '../loop/loop.js';
import { spend, withNotices } from '../loop/transitions.js';
import { planPersonsEdits } from '../steps/persons-edits.js';
import { stillDrives, whileDriving, whileOwning } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { surveyOf } from '../work/list.js';
import { type DriverEvents, type Watch, watchLoop } from './driver.js';
import { observe } from './end-iteration.js';
import { parts } from './list.js';

const MOMENTS: Partial<Record<Claim['kind'], Moment>> = { task: 'task', try: 'try', whole: 'claim' };

export class Lane implements GateContext {
  claim: Claim = { kind: 'nothing', feedback: [] };
  /** The loop as it was before any gate had run. */
  readonly judged: Loop;
  private readonly watch: Watch;
  readonly signal: AbortSignal;
  private files: Promise<Snapshot | null> | undefined;
  private hasLooked = false;
  private readonly evidence = new Map<string, Evidence>();

  constructor(
    public loop: Loop,
    private readonly driver: DriverEvents,
  ) {
    this.judged = loop;
    this.watch = watchLoop(loop, driver, (current) => stillDrives(loop, current));
    this.signal = this.watch.signal;
  }

  close(): void {
    this.watch.stop();
  }

  get moment(): Moment {
    return MOMENTS[this.claim.kind] ?? 'iteration';
  }

  get start(): Snapshot | null {
    return lastGoodFiles(this.loop);
  }

  /** A claim is about the files as the agent left them, which saves its evidence a second look. */
  take(claim: Claim): void {
    this.claim = claim;
    if (claim.kind === 'nothing' || claim.kind === 'try') return;
    const result = ({ untrue: 'retry', question: 'pause', task: 'pass', whole: 'pass' } as const)[claim.kind];
    this.addEvidence({ gate: 'claim', result, detail: claim.detail, content: this.loop.work.last?.snapshot?.content });
  }

  snapshot(fresh = false): Promise<Snapshot | null> {
    if (fresh || !this.files) this.files = this.lookAtFiles();
    return this.files;
  }

  remember(changes: Changes | ((loop: Loop) => Loop)): void {
    this.store(typeof changes === 'function' ? changes : (loop) => update(loop, changes));
  }

  /** For after a step that has stored something by itself. */
  refresh(): void {
    this.loop = update(readLoop(this.loop), { work: { evidence: this.loop.work.evidence } });
  }

  async keepFiles(name: string): Promise<void> {
    const files = await this.snapshot();
    if (files) keepCheckpoint(this.loop, name, files.tree);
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

  readonly ask: GateContext['ask'] = (request) => {
    return parts.reviewer().askReviewer(this.loop, request, this.driver.provider?.(), {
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
  async seen(): Promise<Changes> {
    const work: Changes['work'] = {};
    if (this.evidence.size > 0) work.evidence = [...this.evidence.values()];
    const snapshot = await this.files?.catch(() => null);
    if (snapshot && this.loop.work.last) {
      work.last = { ...this.loop.work.last, snapshot, plan: surveyOf(this.loop).plan };
    }
    return { work };
  }

  /** Only the first look need be thorough, since the agent does not run between two gates. */
  private async lookAtFiles(): Promise<Snapshot | null> {
    const { snapshot } = await observe(this.loop, !this.hasLooked);
    const takeIn = await planPersonsEdits(this.loop, snapshot);
    if (takeIn) this.store(takeIn);
    this.hasLooked = true;
    return snapshot;
  }

  private readonly onSpawn = (job: Process): void => this.remember({ owner: { job } });

  private store(change: (loop: Loop) => Loop, write = whileOwning): void {
    this.loop = update(write(this.loop, change), { work: { evidence: this.loop.work.evidence } });
  }
}
