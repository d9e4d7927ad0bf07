import { Refusal } from '../base/errors.js';
import { type Loop, type Question, titleOf, update } from '../loop/loop.js';
import { isAboutTask, withoutQuestions } from '../loop/questions.js';
import { isLeft, type TaskView } from '../loop/tasks.js';
import { requirePerson } from '../loop/trust.js';
import { record } from '../store/journal.js';
import { readLoop } from '../store/read.js';
import { refreshOutline, tasksOf } from '../work/plan/outline.js';
import { tryPlanOf } from '../work/plan/read.js';
import { changeLoop, type Request } from './control.js';
import { rewind } from './rewind/rewind.js';
import { selectLoop, taskNamed } from './select.js';

export interface Skipped {
  loop: Loop;
  task: TaskView;
  /** The tasks that need it, and so cannot begin. */
  waiting: TaskView[];
  /** The checkpoint that brings back a done task, whose work has been taken out. */
  undo?: string;
  /** The tasks that were done in the same iteration, whose work went with it. */
  alongside: TaskView[];
}

/** Gives a task up. If it is under way, its changes are set aside before the loop goes on. If it is done, they are undone. */
export async function skipTask(request: Request, id: string): Promise<Skipped> {
  requirePerson(request.caller, 'skip');
  const found = selectLoop(request.caller, request.wanted, 'skip').loop;
  const { key, earlier = [] } = taskNamed(found, id);
  // A rewind reads the plan again, which may give the task another number.
  const taskIn = (loop: Loop) => tasksOf(loop).find((task) => task.key === key) ?? taskNamed(loop, id);
  const isDone = found.tasks.records[key]?.status === 'done';
  if (isDone && found.tasks.steered[key]) await changeLoop(request, 'skip', (loop) => withoutSteering(loop, key));
  const hasWork = isDone ? taskIn(readLoop(found)).status === 'done' : earlier.length > 0;
  const rewound = hasWork ? await rewind({ ...request, wanted: found.id }, { task: id }) : undefined;

  const loop = await changeLoop({ ...request, wanted: found.id }, 'skip', (loop) => {
    const task = taskIn(loop);
    if (loop.status === 'completed')
      throw new Refusal(`Loop ${titleOf(loop)} is completed, so there is nothing to skip.`);
    if (task.status === 'done') {
      throw new Refusal(`Task ${task.id} was done before this loop began, so there is nothing to take out.`);
    }
    const skipped = [...new Set([...loop.tasks.skipped, task.key])];
    const lapses = (question: Question) =>
      question.task === task.key && (task.status === 'parked' || question.kind === 'blocked' || isAboutTask(question));
    const next = update(withoutSteering(withoutQuestions(loop, lapses), key), {
      tasks: { skipped },
      ...((isDone || hasWork) && { messages: { feedback: [] } }),
    });
    // With nothing left for the agent, a resume goes straight to the gates, and needs no iteration.
    const isLast = loop.phase === 'between' && !tasksOf(next).some(isLeft);
    return isLast ? update(next, { phase: 'judging', work: { signal: { kind: 'none' } } }) : next;
  });
  // The tasks of a later phase need not wait for it any more.
  const plan = loop.parallel && tryPlanOf(loop);
  if (plan && !(plan instanceof Refusal)) refreshOutline(loop, plan);
  const task = taskIn(loop);
  record(loop, [{ type: 'note', iteration: loop.iteration, text: `Skipped task ${task.id}: ${task.title}` }]);
  const alongside = rewound?.tasks.undone.filter((other) => other.key !== key) ?? [];
  return {
    loop,
    task,
    undo: rewound?.undo,
    alongside,
    waiting: tasksOf(loop).filter((other) => isLeft(other) && other.needs.includes(task.id)),
  };
}

function withoutSteering(loop: Loop, key: string): Loop {
  const { [key]: _, ...steered } = loop.tasks.steered;
  return update(loop, { tasks: { steered } });
}
