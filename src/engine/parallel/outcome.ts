// Why a parallel loop stops, once no worker has anything left to do.

import { resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { tasksOf } from '../../gates/plan/outline.js';
import { whatIsLeft } from '../../gates/plan/parking.js';
import { tryPlanOf } from '../../gates/plan/read.js';
import { limitReached } from '../../loop/limits.js';
import type { Loop, Worker } from '../../loop/loop.js';
import { fail, pause } from '../../loop/transitions.js';
import { workersOf } from '../../loop/workers.js';
import { readyTasksOf } from './ready-tasks.js';

export function withOutcome(loop: Loop): Loop {
  const stopped = workersOf(loop)
    .filter(({ stop }) => stop)
    .sort((a, b) => a.iteration - b.iteration);
  const first = stopped.find(({ approval }) => approval) ?? stopped[0];
  if (first) return stoppedLike(loop, first);

  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return pause(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
  const { tasks, ready } = readyTasksOf(loop);
  const limit = limitReached({ ...loop, phase: 'between' });
  const waitsForPerson = ready.length === 0 && !workersOf(loop).some(({ closing }) => closing);
  return limit && !waitsForPerson ? fail(loop, limit) : pause(loop, 'blocked', whatIsLeft(tasks));
}

function stoppedLike(loop: Loop, worker: Worker): Loop {
  const { stop, approval } = worker;
  const detail = approval
    ? `${worker.detail}
${whereToLook(loop, worker)}`
    : worker.detail;
  return { ...loop, ...stop, detail, approval } as Loop;
}

function whereToLook(loop: Loop, worker: Worker): string {
  const place = `The work is in ${resolve(loop.folder, worker.folder)}`;
  const task = tasksOf(loop).find(({ key }) => key === worker.task);
  return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}
