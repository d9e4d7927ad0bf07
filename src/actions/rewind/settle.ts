// Brings a loop into line with its files, once a rewind has changed those.

import { peek } from '../../engine/observe.js';
import { planFilesOf, worklistOf } from '../../gates/claim.js';
import { goodFiles } from '../../gates/keep.js';
import { tasksOf } from '../../gates/plan/outline.js';
import { keepCheckpoint, LATEST } from '../../git/checkpoints.js';
import { missingObjects } from '../../git/objects.js';
import { shadowOf } from '../../git/shadow.js';
import { isScored } from '../../loop/goal.js';
import { type Loop, type Snapshot, update } from '../../loop/loop.js';
import { mapRecords, reopened, withRestorePoint } from '../../loop/restore-point.js';
import { updateLoop } from '../../store/write.js';
import { commitGainsAsOf, commitRewind, type Reverted } from './revert.js';
import type { Target } from './target.js';
import { markPlan, type TaskChanges, withPlanMarked } from './tasks.js';

export interface Settling {
  target: Target;
  tasks: TaskChanges;
  /** Whether the target is a checkpoint, and not the present files less one task. */
  isCheckpoint: boolean;
  undo: string;
  detail: string;
}

export async function settle(loop: Loop, settling: Settling): Promise<Reverted & { loop: Loop }> {
  const { target, tasks, detail } = settling;
  await markPlan(loop, tasks, settling.isCheckpoint ? target.tree : undefined);
  const scored = isScored(loop.settings);
  const reverted = await (scored ? commitGainsAsOf(loop, target.point.head) : commitRewind(loop, tasks));
  const restored = withoutUnmarked(withRestorePoint(loop, target.point, detail));
  const point = { ...target.point, records: restored.tasks.records };

  // What the rewind has changed is not the next iteration's progress.
  const snapshot = (await peek(restored)) as Snapshot;
  await keepCheckpoint(loop, LATEST, snapshot.tree);
  const plan = worklistOf(loop)?.survey(restored).plan;
  const hasSteps = scored || (loop.settings.plan && !loop.parallel);
  const good = hasSteps ? await goodAfter(loop, settling, snapshot) : loop.work.good;
  const settled = updateLoop(loop, (now) => {
    const last = now.work.last && { ...now.work.last, snapshot, plan };
    return update(withRestorePoint(now, point, detail), { work: { last, good } });
  });
  return { ...reverted, loop: settled };
}

/** A task whose marks are gone must pass its gates again, however soon they come back. */
function withoutUnmarked(loop: Loop): Loop {
  const open = new Set(tasksOf(loop).flatMap(({ key, status }) => (status === 'open' ? key : [])));
  const records = mapRecords(loop.tasks.records, (record, key) =>
    record.status === 'done' && open.has(key) ? reopened(record) : record,
  );
  return update(loop, { tasks: { records } });
}

async function goodAfter(loop: Loop, settling: Settling, present: Snapshot): Promise<Loop['work']['good']> {
  const { target, tasks, isCheckpoint, undo } = settling;
  const { good } = target.point;
  const isPresent = !good || good === target.tree || (await missingObjects(shadowOf(loop), [good])).size > 0;
  let tree = isPresent ? present.tree : good;
  if (!isPresent && !isCheckpoint) {
    for (const path of planFilesOf(loop)) tree = await withPlanMarked(loop, tree, path, tasks);
  }
  await keepCheckpoint(loop, `${undo}-good`, tree);
  return goodFiles(loop, tree === present.tree ? present : { ...present, tree, content: tree });
}
