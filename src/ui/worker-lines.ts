// A line for each worker of a parallel loop that is running.
import { oneLine } from '../base/text.js';
import { type Activity, activityOf, workersOf } from '../loop/lanes.js';
import type { Loop, Worker } from '../loop/loop.js';
import { taskName } from './tasks.js';

const ACTIVITY_WORDS: Record<Activity, string> = {
  idle: 'waiting for a task',
  working: 'working',
  checking: 'gates',
  stopped: 'stopped',
};

/** `actions` has the last thing that each worker's agent did, by the worker's number. */
export function workerLines(loop: Loop, actions = new Map<number, string>()): string[] {
  if (loop.status !== 'running') return [];
  return workersOf(loop).map((worker) => {
    const task = worker.has_final_claim ? 'the final claim' : oneLine(taskName(loop, worker.task) ?? '', 40);
    const doing = oneLine(doingOf(loop, worker, actions.get(worker.number)), 160);
    return [`Worker ${worker.number}`, task, doing].filter(Boolean).join(' · ');
  });
}

function doingOf(loop: Loop, worker: Worker, action: string | undefined): string {
  const activity = activityOf(loop, worker);
  if (worker.detail) return worker.detail;
  return (activity === 'working' && action) || ACTIVITY_WORDS[activity];
}
