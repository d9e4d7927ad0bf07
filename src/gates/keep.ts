// Work that has passed its gates is kept: its tasks are done, and its files are the ones that the next task starts from.

import { firstFew, oneLine } from '../base/text.js';
import { checkedOut } from '../git/refs.js';
import { type Gate, type GateContext, type GateResult, pass, retry } from '../loop/gate.js';
import { type Loop, type Snapshot, update } from '../loop/loop.js';
import { claimedTasks, taskChanges, withTask } from '../loop/tasks.js';
import { tasksOf } from './plan/outline.js';

export const gate: Gate = { when: ['task', 'claim'], judge };

export const goodFiles = (loop: Loop, files: Snapshot | null): Loop['work']['good'] =>
  files && { ...files, branch: checkedOut(loop.folder) };

async function judge(context: GateContext): Promise<GateResult> {
  const files = await context.snapshot();
  await context.keepFiles(keptName(context.loop));
  const { loop } = context;
  const claimed = claimedTasks(loop, tasksOf(loop));
  const unblocked = update(loop, { tasks: { blocked_in_a_row: 0 } });
  const kept = claimed.reduce((next, { key }) => withTaskDone(next, key, files), unblocked);
  // A promise that has finished one task must not finish the next as well, should the gates run again.
  const signal = context.moment === 'task' ? { kind: 'none' as const } : loop.work.signal;
  context.remember({ ...taskChanges(kept), work: { good: goodFiles(loop, files), signal, unchanged: 0 } });
  return context.moment === 'task' ? retry('', await feedbackOn(context, files)) : pass('');
}

/** The task's work is what `files` add to the last good ones. */
export function withTaskDone(loop: Loop, key: string, files: Snapshot | null): Loop {
  const { good } = loop.work;
  const work = good && files ? { from: good.tree, to: files.tree, name: keptName(loop) } : undefined;
  const commit = files?.head && files.head !== good?.head ? files.head : undefined;
  const parent = (commit && good?.head) ?? undefined;
  const cleared = { note: '', parked_as: undefined, failure: undefined, why: undefined };
  const done = withTask(loop, key, { ...cleared, status: 'done', work, commit, parent, finished: loop.iteration });
  return key === loop.tasks.current ? update(done, { tasks: { current: null } }) : done;
}

/** A task that the person has ticked takes no iteration, so among workers the number alone may be another task's too. */
export const keptName = ({ iteration, worker, tasks }: Loop): string =>
  worker && tasks.current ? `kept-${iteration}-${tasks.current}` : `kept-${iteration}`;

async function feedbackOn({ loop, tasks }: GateContext, files: Snapshot | null): Promise<string> {
  const titles = firstFew(tasks, 5).map((title) => `"${oneLine(title)}"`);
  const checked = await howChecksStand(loop, files);
  return (
    `Ticked${checked}: ${titles.join(', ')}. Before the next task, verify the result yourself as its user would, ` +
    'and untick what does not hold. You may then tidy what you changed, without changing its behaviour.'
  );
}

async function howChecksStand(loop: Loop, files: Snapshot | null): Promise<string> {
  const checks = loop.settings.verify.filter(({ final }) => !final);
  if (checks.length === 0) return '';
  const { rememberedOn } = await import('../checks/results.js');
  const stillFails = files && checks.some((check) => rememberedOn(loop, check, files)?.passed === false);
  return stillFails ? ', though a check still fails as it did before' : ', and the checks pass';
}
