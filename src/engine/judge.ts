// Asks each gate that judges the lane's claim. The first that does not pass decides.

import { sleep } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import { identify } from '../base/process.js';
import { type Judged, type NamedGate, pass, type Verdict } from '../loop/gate.js';
import { hasGuidance } from '../loop/outcome.js';
import { milliseconds } from '../loop/values.js';
import type { Lane } from './lane.js';

/** Asks again while a gate says to wait: soon at first, when an answer is likely to be near, and then twice a minute. */
export async function judge(lane: Lane, allGates: NamedGate[]): Promise<Judged> {
  const gates = lane.claim.kind === 'question' ? [] : allGates.filter(({ when }) => when.includes(lane.moment));
  const { max_wait } = lane.loop.settings;
  const began = Date.now();
  let result = await askInOrder(lane, gates);
  while (result.kind === 'wait' && Date.now() - began < milliseconds(max_wait) && !lane.signal.aborted) {
    lane.waitingFor(`Waiting for ${result.detail}.`);
    await sleep(Math.min(500 + (Date.now() - began) / 4, 30_000), lane.signal);
    result = await askInOrder(
      lane,
      gates.filter(({ polled }) => polled),
    );
  }
  if (result.kind !== 'wait') return result;
  return { kind: 'pause', reason: 'waiting', detail: `It waited ${max_wait} for ${result.detail}.` };
}

/** Runs one gate or step, and records its answer as evidence. One that cannot run never passes. */
export async function ask<Result extends Verdict>(
  lane: Lane,
  name: string,
  run: () => Promise<Result>,
): Promise<Result | Judged> {
  const result = await run().catch((error): Judged => {
    return { kind: 'pause', reason: 'gate-error', detail: `The ${name} gate could not run: ${messageOf(error)}` };
  });
  await addEvidence(lane, name, result);
  return result;
}

/** The same, unless the person has cut in. */
export function askUnlessOverruled<Result extends Verdict>(lane: Lane, name: string, run: () => Promise<Result>) {
  return ask(lane, name, async (): Promise<Result | Judged> => {
    lane.remember({ owner: { judge: identify(process.pid) } });
    lane.ensureWanted();
    return hasGuidance(lane.loop) && lane.moment === 'claim' ? { kind: 'overtaken', by: 'guidance' } : run();
  });
}

async function askInOrder(lane: Lane, gates: NamedGate[]): Promise<Verdict> {
  const passed = pass();
  for (const gate of gates) {
    const result = await askUnlessOverruled(lane, gate.name, () => gate.judge(lane));
    if (result.kind !== 'pass') return result;
    passed.reason = result.reason ?? passed.reason;
    passed.isExcused ||= result.isExcused;
    passed.feedback = [...(passed.feedback ?? []), ...(result.feedback ?? [])];
  }
  return passed;
}

async function addEvidence(lane: Lane, gate: string, result: Verdict): Promise<void> {
  if (result.kind === 'overtaken' || !result.detail || lane.signal.aborted) return;
  const files = await lane.snapshot().catch(() => null);
  // The journal and --json call a failure a retry.
  const stored = result.kind === 'fail' ? 'retry' : result.kind;
  const kind = result.kind === 'pass' && result.flaky ? 'flaky' : stored;
  const excused = (result.kind === 'pass' && result.isExcused) || undefined;
  lane.addEvidence({ gate, result: kind, detail: result.detail, excused, content: files?.content, log: result.log });
}
