// Gets the files ready for the task that is due: a skipped task's changes go, and a parked task's come back.

import { Refusal } from '../../base/errors.js';
import { clip, firstFew, quoted } from '../../base/text.js';
import { patchBetween } from '../../git/diff.js';
import type { TreeChange } from '../../git/merge-trees.js';
import { shadowOf } from '../../git/shadow.js';
import { type Changes, type Loop, update } from '../../loop/loop.js';
import { currentTask, keptOf, nextTask, type TaskView, taskIdOf, withTask } from '../../loop/tasks.js';
import { withFeedback } from '../../loop/transitions.js';
import { withFirstGood } from '../../steps/good.js';
import { planBringBack } from '../../steps/move.js';
import { recordSpans } from '../../store/activity.js';
import { whileDriving } from '../../store/driven.js';
import type { Abandoned } from '../work.js';
import { acceptItems } from './items.js';
import { refreshOutline, tasksOf } from './outline.js';
import { planFileOf, planOf, planPathsOf, tryPlanOf } from './read.js';
import { markTasks } from './rewind.js';

const MOST_GUIDANCE = 5;
const LONGEST_PATCH = 8000;

/** The current task's changes, if no gate will judge them. */
export async function abandonedTask(loop: Loop): Promise<Abandoned | undefined> {
  const { current } = loop.tasks;
  const why = loop.status === 'running' && current !== null && whyAbandoned(loop, current);
  if (!why) return undefined;
  const changes: Changes = { tasks: { current: null }, work: { signal: { kind: 'none' } }, messages: { feedback: [] } };
  return { task: current, notice: `The task that was under way ${why}.`, changes };
}

function whyAbandoned(loop: Loop, key: string): string | undefined {
  if (loop.tasks.skipped.includes(key)) return 'is skipped';
  if (!loop.issues || loop.worker) return undefined;
  if (!loop.issues.numbers.includes(taskIdOf(loop, key) ?? '')) return 'is no longer among the issues';
  return loop.tasks.records[key]?.status === 'parked' && !loop.tasks.steered[key] ? 'waits for its answer' : undefined;
}

export async function beginTask(loop: Loop, key?: string): Promise<Loop> {
  const tasks = tasksOf(loop);
  const next = loop.worker ? tasks.find((each) => each.key === key) : nextTask(tasks);
  const task = currentTask(loop, tasks) ? undefined : next;
  if (!task) return loop;

  const record = loop.tasks.records[task.key];
  const kept = record?.status === 'done' ? task.work : undefined;
  const back = task.work && !kept ? await planBringBack(loop, task.work, planPathsOf(loop)) : undefined;
  const news = kept ? await sentBackNote(loop, kept) : returnNote(loop, task, back?.conflicts ?? []);
  // A worker's copy of the plan has the old mark each time that the task begins.
  const isSentBack = kept || (loop.worker && task.earlier?.length);
  const marked = (isSentBack ? unmark(loop, task) : task).marks?.count ?? 0;
  return whileDriving(loop, (now) => {
    const open = withTask(withFirstGood(now), task.key, {
      id: task.id,
      status: 'open',
      idle: 0,
      marked,
      marked_before: marked,
      began: now.iteration + 1,
      ...(kept && { earlier: keptOf(record), work: undefined, shown: undefined }),
    });
    const begun = update(open, { tasks: { current: task.key }, work: { step: back?.move ?? null } });
    return withFeedback(begun, news);
  });
}

/** The old mark must not claim the new work. Taking it out is a change of the task's, and none of the person's. */
function unmark(loop: Loop, task: TaskView): TaskView {
  if (!task.marks?.all || tryPlanOf(loop) instanceof Refusal) return task;
  const now = Date.now();
  recordSpans(loop, [{ id: `unmark-${now}`, kind: 'tool', from: now, to: now, files: [planFileOf(loop)] }]);
  markTasks(loop, [task], false);
  const plan = planOf(loop);
  acceptItems(loop, plan);
  return refreshOutline(loop, plan).find(({ key }) => key === task.key) ?? task;
}

/** Gives the current task what the person has said to it. Its note then has that in every iteration. */
export function takeGuidance(loop: Loop): Loop {
  const key = loop.tasks.current;
  if (key === null || !loop.tasks.steered[key]) return loop;
  return whileDriving(loop, (now) => {
    const { [key]: texts = [], ...steered } = now.tasks.steered;
    const guidance = [...(now.tasks.records[key]?.guidance ?? []), ...texts].slice(-MOST_GUIDANCE);
    return update(withTask(now, key, { status: 'open', idle: 0, guidance }), {
      tasks: { steered },
      work: { unchanged: 0 },
    });
  });
}

async function sentBackNote(loop: Loop, { from, to }: TreeChange): Promise<string[]> {
  const patch = clip(String(await patchBetween(shadowOf(loop), from, to, { most: 2 * LONGEST_PATCH })), LONGEST_PATCH);
  const lead =
    'This task was done once, and the person has sent it back, so it is open again until you have done what they ask above. Work on top of the files as they are, which hold that change and any later work.';
  return [`${lead} The change was:\n${quoted(patch || 'No file changed.')}`];
}

function returnNote({ id, tasks }: Loop, task: TaskView, conflicts: string[]): string[] {
  if (!task.parked_as) return [];
  const since = tasks.steered[task.key] ? 'has answered.' : 'has resumed the loop. See whether the obstacle is gone.';
  const lines = [
    task.parked_as === 'blocked'
      ? `This task was blocked before, and the person ${since}`
      : 'This task was parked before. Take another approach than the one that failed.',
  ];
  if (task.work) lines.push('Its earlier changes are back in the files.');
  if (conflicts.length > 0) {
    const names = firstFew(conflicts, 10).join(', ');
    lines.push(
      `Those to ${names} are not, since other work has changed the same lines. They are in: ralph diff ${id} ${task.work?.name}`,
    );
  }
  return [`${lines.join(' ')} It ended with:\n${quoted(task.failure || task.note)}`];
}
