// The ways in which a loop changes. Each takes a loop and returns the next one.

import type { Process } from '../base/process.js';
import { clip } from '../base/text.js';
import type { Limit } from './limits.js';
import { type Iteration, type Loop, latestSnapshot, type Owner, type StopReason } from './loop.js';
import { findTags, readSignal } from './tags.js';

export const pause = (loop: Loop, reason: StopReason<'paused'>, detail: string): Loop => ({
  ...loop,
  status: 'paused',
  reason,
  detail,
  yielded: false,
  wake_at: 0,
});

export const fail = (loop: Loop, limit: Limit): Loop => ({ ...loop, status: 'failed', ...limit });

export const cancel = (loop: Loop, detail: string): Loop => ({ ...loop, status: 'cancelled', reason: 'user', detail });

export const complete = (loop: Loop, reason: StopReason<'completed'>): Loop => ({
  ...loop,
  status: 'completed',
  reason,
  detail: '',
  phase: 'between',
  approval: null,
});

/** Sets a loop running for an owner. */
export const own = (loop: Loop, session_id: string, owner: Owner): Loop => ({
  ...loop,
  status: 'running',
  reason: null,
  detail: '',
  archived: false,
  yielded: false,
  wake_at: 0,
  session_id,
  owner,
  cursor: (owner.headless ? loop.owner?.headless : loop.yielded && loop.session_id === session_id) ? loop.cursor : null,
  phase: loop.phase === 'working' ? 'unfinished' : loop.phase,
  unchanged: loop.yielded ? loop.unchanged : 0,
});

/** The one place where an iteration is counted. `fed` is how many pieces of guidance went with the prompt. */
export function handOver(loop: Loop, now: number, fed = loop.guidance.length): Loop {
  const again = loop.phase !== 'between';
  return {
    ...loop,
    phase: 'working',
    detail: loop.status === 'running' ? '' : loop.detail,
    iteration: again ? loop.iteration : loop.iteration + 1,
    handed_at: now,
    guidance_given: [...(again ? loop.guidance_given : []), ...loop.guidance.slice(0, fed)],
    guidance: loop.guidance.slice(fed),
  };
}

/** Records what the agent said and did, ready for the gates. */
export function closeIteration(loop: Loop, message: string, observed: Pick<Iteration, 'snapshot' | 'plan'>): Loop {
  const { iteration, elapsed_ms, tokens, cost } = loop;
  const [before, after] = [latestSnapshot(loop), observed.snapshot];
  const same = after !== null && before?.content === after.content && before.head === after.head;
  const criteria = findTags(message).flatMap(({ name, meant, text }) =>
    name === 'accept' && meant && text ? [text] : [],
  );
  return {
    ...loop,
    phase: 'judging',
    signal: readSignal(message, loop.completion_promise),
    last: { iteration, words: clip(loop.handoff || message.trim(), 1500), elapsed_ms, tokens, cost, ...observed },
    handoff: '',
    unchanged: same ? loop.unchanged + 1 : 0,
    accept: loop.review ? [...new Set([...loop.accept, ...criteria])] : loop.accept,
  };
}

export interface Usage {
  tokens: number;
  cost?: number;
}

export const spend = (loop: Loop, { tokens, cost = 0 }: Usage): Loop => ({
  ...loop,
  tokens: loop.tokens + tokens,
  cost: Math.round((loop.cost + cost) * 1e6) / 1e6,
});

/** Adds the running time since the last change. `clock` stands still while the machine sleeps. */
export function tick(loop: Loop, clock: number): Loop {
  const counts = loop.status === 'running' && loop.clock > 0 && clock > loop.clock;
  return { ...loop, clock, elapsed_ms: loop.elapsed_ms + (counts ? clock - loop.clock : 0) };
}

/** Notes the child that works for the loop, so that it can be ended even if its driver is killed. */
export const withJob = (loop: Loop, job: Process): Loop => ({ ...loop, owner: loop.owner && { ...loop.owner, job } });
