// The plan in the person's folder is the one that counts. Each worker marks a copy, and its edits are merged back.
import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { writeAtomically } from '../../base/files.js';
import { workerFolderOf } from '../../base/private-folder.js';
import { mergeLines } from '../../git/merge-lines.js';
import type { WorkerView } from '../../loop/lanes.js';
import type { Loop } from '../../loop/loop.js';
import { markTaskInFile } from '../../plans/mark.js';
import { acceptItems, startItems } from './items.js';
import { copyOutline, refreshOutline, tasksOf } from './outline.js';
import { planFileOf, planOf, tryPlanOf } from './read.js';

export const PLAN_COPIES = '.ralph/plan-copy';

/** `given` is the plan as the worker got it. `before` and `after` are the two ends of its edits, once they are saved. */
type Version = 'given' | 'before' | 'after';

/** Takes what the person has changed in the plan as meant. Refuses a plan that cannot be read. */
export function takeInPlan(loop: Loop): void {
  const plan = planOf(loop);
  acceptItems(loop, plan);
  refreshOutline(loop, plan);
}

export function givePlan(loop: Loop, view: WorkerView): void {
  takeInPlan(loop);
  const bytes = readFileSync(pathOf(loop));
  mkdirSync(dirname(pathOf(view)), { recursive: true });
  if (planFileOf(view).startsWith(PLAN_COPIES)) writeFileSync(join(view.folder, PLAN_COPIES, '.gitignore'), '*\n');
  if (!bytesOf(pathOf(view)).equals(bytes)) writeFileSync(pathOf(view), bytes);
  writeAtomically(savedFile(view, 'given'), bytes);
  copyOutline(loop, view);
  startItems(view, planOf(view));
}

/** The person's plan is not as the worker got it, or the agent has marked or unmarked a task that is not its own. */
export function needsMerging(loop: Loop, view: WorkerView): boolean {
  if (hasPlanChanged(loop, view)) return true;
  const isMarked = new Map(tasksOf(loop).map(({ key, marks }) => [key, marks?.all]));
  const others = tasksOf(view).filter(({ key }) => key !== view.tasks.current && isMarked.has(key));
  return others.some(({ key, marks }) => marks?.all !== isMarked.get(key));
}

export const hasPlanChanged = (loop: Loop, view: WorkerView): boolean =>
  !bytesOf(pathOf(loop)).equals(bytesOf(savedFile(view, 'given')));

export const hasSamePlan = (loop: Loop, view: WorkerView): boolean =>
  bytesOf(pathOf(loop)).equals(bytesOf(pathOf(view)));

/** Keeps the worker's edits outside its worktree. Those that leave the plan unreadable are not worth keeping. */
export function savePlanEdits(view: WorkerView): void {
  const given = bytesOf(savedFile(view, 'given'));
  writeAtomically(savedFile(view, 'before'), given);
  writeAtomically(savedFile(view, 'after'), tryPlanOf(view) instanceof Refusal ? given : bytesOf(pathOf(view)));
}

/**
 * Brings the saved edits into the plan of `target`, which is the loop or the view itself. Whatever becomes of the lines,
 * the worker's task is marked if `isMarked`, and every other task stays as `target` had it.
 */
export async function mergePlanEdits(target: Loop, view: WorkerView, isMarked: boolean): Promise<void> {
  const file = realpathSync(pathOf(target));
  const [before, after] = [savedFile(view, 'before'), savedFile(view, 'after')];
  const earlier = readFileSync(file);
  const wasMarked = new Map(tasksOf(target).map(({ key, marks }) => [key, marks?.all]));
  const merged = earlier.equals(bytesOf(before)) ? bytesOf(after) : await mergeLines(before, after, file);
  // The person may have saved the plan just now.
  if (!earlier.equals(bytesOf(file))) return mergePlanEdits(target, view, isMarked);
  replace(file, merged);
  if (tryPlanOf(target) instanceof Refusal) replace(file, earlier);

  for (const { key, id, marks, givenItems } of refreshOutline(target, planOf(target))) {
    const wanted = key === view.tasks.current && isMarked ? true : wasMarked.get(key);
    if (marks && wanted !== undefined && marks.all !== wanted)
      markTaskInFile(target.folder, planFileOf(target), id, wanted ? true : { keep: givenItems });
  }
  refreshOutline(target, planOf(target));
}

function replace(file: string, bytes: Buffer): void {
  if (bytes.equals(bytesOf(file))) return;
  const { mode } = statSync(file);
  writeAtomically(file, bytes);
  chmodSync(file, mode);
}

const pathOf = (loop: Loop): string => resolve(loop.folder, planFileOf(loop));

const savedFile = (view: WorkerView, version: Version): string => join(workerFolderOf(view), `plan-${version}`);

const bytesOf = (file: string): Buffer => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));
