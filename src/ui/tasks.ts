// How the tasks of a plan stand, for the person.

import type { Proof } from '../guard/proof.js';
import { proofOfTask } from '../guard/proof.js';
import { isUnderWay } from '../loop/lanes.js';
import type { Loop } from '../loop/loop.js';
import { isLeft, type TaskView, waitsFor } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';

/** The `tasks` of `--json`. These fields are a contract. */
export interface TaskReport {
  id: string;
  title: string;
  needs: string[];
  status: 'open' | 'running' | 'done' | 'parked' | 'skipped';
  /** Why it is not done. */
  note: string;
  iterations: number;
  tokens: number;
  cost: number;
  commit: string | null;
  /** Null unless this loop has done it. */
  proof: Proof | null;
  /** The tests or checks that fail without it. */
  shown_by: string[];
  /** The agent that did it. */
  agent: string | null;
}

/** In the plan's order. */
export function taskReports(loop: Loop): TaskReport[] {
  const tasks = tasksOf(loop);
  const waiting = waitsFor(tasks);
  return tasks.map((task) => {
    const { id, title, needs, iterations, tokens, cost } = task;
    const status = statusOf(loop, task);
    const commit = (status === 'done' && task.commit) || null;
    const proof = status === 'done' ? proofOfTask(loop, task.key) : null;
    const shown_by = (proof && task.shown?.by) || [];
    return {
      id,
      title,
      needs,
      status,
      note: noteOf(loop, task, waiting(task)),
      iterations,
      tokens,
      cost,
      commit,
      proof,
      shown_by,
      agent: (proof && task.agent) || null,
    };
  });
}

function statusOf(loop: Loop, task: TaskView): TaskReport['status'] {
  if (task.status === 'open' && !task.required) return 'skipped';
  const isRunning = loop.status === 'running' && isUnderWay(loop, task.key) && isLeft(task);
  return isRunning ? 'running' : task.status;
}

function noteOf(loop: Loop, task: TaskView, waitsFor: TaskView[]): string {
  if (task.status === 'done') return '';
  if (task.status === 'skipped') return 'You skipped it.';
  if (task.status === 'parked') return task.note;
  if (!task.required && loop.tasks.chosen) return 'It is not named by --task.';
  if (!task.required) return 'The plan has it as optional, deferred or cancelled.';
  const stopped = waitsFor.find(({ status }) => status !== 'open');
  if (stopped) return `It waits for task ${stopped.id}, which is ${stopped.status}.`;
  return task.why ?? '';
}
