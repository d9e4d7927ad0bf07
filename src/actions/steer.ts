// The person's guidance, for a whole loop or for one task. It reopens what is done.

import { Refusal } from '../base/errors.js';
import { spell } from '../loop/caller.js';
import { type Loop, titleOf, update } from '../loop/loop.js';
import { rememberGuidance } from '../loop/memory.js';
import { withoutVerdict } from '../loop/restore-point.js';
import { isLeft, type TaskView, withAnswerToTask } from '../loop/tasks.js';
import { withGuidance } from '../loop/transitions.js';
import { requirePerson } from '../loop/trust.js';
import { tasksOf } from '../work/plan/outline.js';
import { changeLoop, checkGuidance, ensureOpen, type Request } from './control.js';
import { taskNamed } from './select.js';

export interface Steered {
  loop: Loop;
  task?: TaskView;
}

/** What a resume gets to work with, if the loop has fewer left. */
const FEWEST_ITERATIONS = 3;

export async function steerLoop(request: Request, text: string, taskName?: string): Promise<Steered> {
  requirePerson(request.caller, 'steer');
  const guidance = checkGuidance(text);
  if (!guidance) {
    const example = `${spell(request.caller.syntax, 'steer', { id: 'LOOP' })} use the existing parser`;
    throw new Refusal(`There is no guidance. Add it, as in: ${example}`);
  }

  let task: TaskView | undefined;
  const loop = await changeLoop(request, 'steer', (found) => {
    task = taskName ? taskNamed(found, taskName) : undefined;
    if (task) return withTaskSteered(found, task, guidance);
    if (found.status !== 'failed' && found.status !== 'completed') ensureOpen(found, 'steer');
    const open = found.status === 'completed' ? withRoom(reopenedLoop(found)) : found;
    return withGuidance(rememberGuidance(open, guidance), guidance);
  });
  return { loop, task };
}

/** The task is ready again, be it parked, skipped or done, and gets the text when its turn comes. */
export function withTaskSteered(found: Loop, task: TaskView, text: string): Loop {
  if (task.given)
    throw new Refusal(`Task ${task.id} was done before this loop began. To have it done again, untick it in the plan.`);
  if (!task.required) throw new Refusal(`Task ${task.id} is no part of this loop, so nobody would get that.`);
  if (found.status === 'cancelled' || found.archived) ensureOpen(found, 'steer');
  if (found.questions.open.some(({ kind, task: key }) => kind === 'approval' && key === task.key)) {
    throw new Refusal(
      `Task ${task.id} waits for an approval. Give that first, with any note: ralph approve ${found.id} --task ${task.id}`,
    );
  }

  const loop = found.status === 'completed' ? reopenedLoop(found) : found;
  const answered = withAnswerToTask(loop, task.key, text);
  return loop.status === 'running' ? answered : withRoom(answered);
}

function reopenedLoop(loop: Loop): Loop {
  if (loop.reason === 'merged' || loop.work.landed || loop.removed_folder || loop.archived) {
    throw new Refusal(`Loop ${titleOf(loop)} is over, and cannot be reopened. Start a new one for what is left.`);
  }
  return withoutVerdict(loop, 'You sent work back.');
}

function withRoom(loop: Loop): Loop {
  const { max_iterations } = loop.settings;
  const needed = loop.iteration + FEWEST_ITERATIONS * Math.max(1, tasksOf(loop).filter(isLeft).length);
  return max_iterations > 0 && max_iterations < needed ? update(loop, { settings: { max_iterations: needed } }) : loop;
}
