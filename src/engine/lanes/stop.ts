// Why a parallel loop stops, once no worker has anything left to do.

import { resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { workersOf } from '../../loop/lanes.js';
import { limitReached } from '../../loop/limits.js';
import type { Loop, Worker } from '../../loop/loop.js';
import { update } from '../../loop/loop.js';
import { requestOfWorker } from '../../loop/questions.js';
import { fail, pause } from '../../loop/transitions.js';
import { whatIsLeft } from '../../work/plan/decide.js';
import { tasksOf } from '../../work/plan/outline.js';
import { tryPlanOf } from '../../work/plan/read.js';
import { readyTasksOf } from './ready-tasks.js';

export function withOutcome(loop: Loop): Loop {
  const stopped = workersOf(loop)
    .filter(({ stop }) => stop)
    .sort((a, b) => a.iteration - b.iteration);
  const first = stopped.find(({ number }) => requestOfWorker(loop, number)) ?? stopped[0];
  if (first) return stoppedLike(loop, first);

  const plan = tryPlanOf(loop);
  if (plan instanceof Refusal) return pause(loop, 'gate-error', `${plan.message} Mend it, and resume.`);
  const { tasks, ready } = readyTasksOf(loop);
  const limit = limitReached({ ...loop, phase: 'between' });
  const waitsForPerson = ready.length === 0 && !workersOf(loop).some(({ has_final_claim }) => has_final_claim);
  return limit && !waitsForPerson ? fail(loop, limit) : pause(loop, 'blocked', whatIsLeft(tasks));
}

function stoppedLike(loop: Loop, worker: Worker): Loop {
  const request = requestOfWorker(loop, worker.number);
  const detail = request ? `${worker.detail}\n${whereToLook(loop, worker)}` : worker.detail;
  return { ...update(loop, { detail, questions: { shown: request?.id ?? null } }), ...worker.stop } as Loop;
}

function whereToLook(loop: Loop, worker: Worker): string {
  const place = `The work is in ${resolve(loop.folder, worker.folder)}`;
  const task = tasksOf(loop).find(({ key }) => key === worker.task);
  return task ? `${place}, and this shows it: ralph diff ${loop.id} --task ${task.id}` : place;
}
