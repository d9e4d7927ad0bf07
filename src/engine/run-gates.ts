// Runs the gates in order. The first that does not pass decides.

import { sleep } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import type { Process } from '../base/process.js';
import { identify } from '../base/process.js';
import type { GateContext, GateResult } from '../gates/gate.js';
import { type Entry, gates } from '../gates/list.js';
import type { Evidence, Loop, Progress, Snapshot, StopReason } from '../loop/loop.js';
import { type Decision, GUIDANCE_FIRST } from '../loop/step.js';
import { spend, withJob } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { editedGates } from '../store/seal.js';
import { type Driver, stillDrives, type Watch, watchLoop, whileDriving, whileOwning } from './driver.js';
import { observe } from './observe.js';

export interface Judgement {
  /** Missing if the person cut in. */
  verdict?: Decision;
  facts: Partial<Progress>;
}

export async function runGates(loop: Loop, driver: Driver): Promise<Judgement> {
  const edited = editedGates(loop);
  if (edited) return { verdict: { kind: 'pause', reason: 'gate-error', detail: edited.notice }, facts: {} };
  const watch = watchLoop(loop, driver, (current) => stillDrives(loop, current));
  try {
    return await new GateRun(loop, driver, watch).run();
  } finally {
    watch.stop();
  }
}

class GateRun implements GateContext {
  tasks: string[] | undefined;
  private files: Promise<Snapshot | null> | undefined;
  private readonly evidence = new Map<string, Evidence>();
  private reason: StopReason<'completed'> = 'promise';

  constructor(
    public loop: Loop,
    private readonly driver: Driver,
    private readonly watch: Watch,
  ) {}

  async run(): Promise<Judgement> {
    const began = Date.now();
    const bound = milliseconds(this.loop.max_wait);
    let answer = await this.round(gates);
    while (answer?.kind === 'wait' && Date.now() - began < bound && !this.watch.signal.aborted) {
      this.waitingFor(`Waiting for ${answer.detail}.`);
      // Soon at first, when an answer is likely to be near, and then twice a minute.
      await sleep(Math.min(500 + (Date.now() - began) / 4, 30_000), this.watch.signal);
      answer = await this.round(gates.filter(({ polled }) => polled));
    }
    if (this.watch.signal.aborted) return { facts: {} };
    const evidence = this.evidence.size > 0 && { evidence: [...this.evidence.values()] };
    // What a check has written is not the agent's progress.
    const snapshot = await this.files?.catch(() => null);
    const last = snapshot && this.loop.last && { last: { ...this.loop.last, snapshot } };
    return { verdict: this.verdictOf(answer), facts: { ...answer?.facts, ...evidence, ...last } };
  }

  /** Returns the first answer that is not a pass. */
  private async round(entries: Entry[]): Promise<GateResult | undefined> {
    for (const entry of entries) {
      if (!entry.applies(this.loop) || (this.tasks && !entry.perTask)) continue;
      const answer = await this.hear(entry);
      if (answer.kind !== 'pass') return answer;
      this.reason = answer.reason ?? this.reason;
      this.tasks ??= answer.tasks;
    }
    return undefined;
  }

  private async hear(entry: Entry): Promise<GateResult> {
    const isClaim = entry === gates[0];
    const answer = await this.answerOf(entry, isClaim).catch((error): GateResult => {
      return {
        kind: 'pause',
        reason: 'gate-error',
        detail: `The ${entry.name} gate could not run: ${messageOf(error)}`,
      };
    });
    if (!answer.detail || this.watch.signal.aborted) return answer;
    const content = (isClaim ? this.loop.last?.snapshot : await this.snapshot().catch(() => null))?.content;
    const result = answer.kind === 'pass' && answer.flaky ? 'flaky' : answer.kind;
    const evidence: Evidence = { gate: entry.name, result, detail: answer.detail, content, log: answer.log };
    if (this.evidence.get(entry.name)?.detail !== evidence.detail) this.driver.onEvidence?.(evidence);
    this.evidence.set(entry.name, evidence);
    this.loop = { ...this.loop, evidence: [...this.evidence.values()] };
    return answer;
  }

  private async answerOf(entry: Entry, isClaim: boolean): Promise<GateResult> {
    if (!isClaim) {
      this.change((loop) => ({ ...loop, owner: loop.owner && { ...loop.owner, judge: identify(process.pid) } }));
      this.ensureWanted();
      if (this.loop.guidance.length > 0 && !this.tasks)
        return { kind: 'retry', detail: '', feedback: [GUIDANCE_FIRST] };
    }
    return (await entry.load()).judge(this);
  }

  private verdictOf(answer: GateResult | undefined): Decision {
    if (!answer || answer.kind === 'pass') return { kind: 'pass', reason: this.reason };
    if (answer.kind !== 'wait') return answer;
    return { kind: 'pause', reason: 'waiting', detail: `It waited ${this.loop.max_wait} for ${answer.detail}.` };
  }

  private waitingFor(detail: string): void {
    if (detail !== this.loop.detail) this.driver.onWait?.(detail);
    this.change((loop) => ({ ...loop, detail }), whileDriving);
  }

  private change(change: (loop: Loop) => Loop, update = whileOwning): void {
    this.loop = { ...update(this.loop, change), evidence: this.loop.evidence };
  }

  snapshot(fresh = false): Promise<Snapshot | null> {
    if (fresh || !this.files) this.files = observe(this.loop, true).then(({ snapshot }) => snapshot);
    return this.files;
  }

  remember(facts: Partial<Progress>): void {
    this.change((loop) => ({ ...loop, ...facts }));
  }

  ensureWanted(): void {
    this.watch.ensure();
  }

  supervision(timeout: number) {
    this.files = undefined;
    return { timeout, signal: this.watch.signal, onSpawn: (job: Process) => this.change((loop) => withJob(loop, job)) };
  }

  readonly ask: GateContext['ask'] = async (question) => {
    const { askReviewer } = await import('./retry-host.js');
    return askReviewer(this.loop, question, {
      signal: this.watch.signal,
      onSpawn: (job) => this.change((loop) => withJob(loop, job)),
      onRun: (run) => this.change((loop) => spend(loop, run)),
      onWait: (detail) => this.waitingFor(detail),
    });
  };
}
