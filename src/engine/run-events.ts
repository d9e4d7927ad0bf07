// What the runner tells its display.
import type { Evidence, Loop } from '../loop/loop.js';
import { takeNotices } from './driver.js';

/** In a parallel loop, `worker` says whose it is. */
export type RunEvent = { worker?: number } & (
  | { type: 'iteration_start' | 'iteration_end'; loop: Loop }
  | { type: 'action' | 'wait' | 'notice'; text: string }
  | { type: 'gate'; evidence: Evidence }
);

export type Emit = (event: RunEvent) => void;

export function showNotices(loop: Loop, emit: Emit): void {
  for (const text of takeNotices(loop)) emit({ type: 'notice', text });
}
