// Brings a loop into line with its files, once a rewind has changed those.

import { peek } from '../../engine/end-iteration.js';
import { missingObjects } from '../../git/objects.js';
import { shadowOf } from '../../git/shadow.js';
import { type Loop, type Snapshot, update } from '../../loop/loop.js';
import type { TaskChanges } from '../../loop/restore-point.js';
import { mapRecords, reopened, withRestorePoint } from '../../loop/restore-point.js';
import { withGood, withSorted } from '../../steps/good.js';
import type { Reverted } from '../../steps/rewind.js';
import { updateLoop } from '../../store/write.js';
import { surveyOf, workOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { withPlanMarked } from '../../work/plan/rewind.js';
import type { Target } from './target.js';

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
  const { afterRewind } = workOf(loop);
  const checkpoint = settling.isCheckpoint ? target.tree : undefined;
  const reverted = (await afterRewind?.(loop, { point: target.point, tasks, checkpoint })) ?? { leftOut: [] };
  const restored = withoutUnmarked(withRestorePoint(loop, target.point, detail));
  const point = { ...target.point, records: restored.tasks.records };

  // What the rewind has changed is not the next iteration's progress.
  const snapshot = (await peek(restored)) as Snapshot;
  const plan = surveyOf(restored).plan;
  const good = afterRewind && !loop.parallel ? await goodAfter(loop, settling, snapshot) : undefined;
  const settled = updateLoop(loop, (now) => {
    const last = now.work.last && { ...now.work.last, snapshot, plan };
    const next = withSorted(update(withRestorePoint(now, point, detail), { work: { last } }), snapshot);
    return good ? withGood(next, good) : next;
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

async function goodAfter(loop: Loop, settling: Settling, present: Snapshot): Promise<Snapshot> {
  const { target, tasks, isCheckpoint } = settling;
  const { good } = target.point;
  const isPresent = !good || good === target.tree || (await missingObjects(shadowOf(loop), [good])).size > 0;
  let tree = isPresent ? present.tree : good;
  if (!isPresent && !isCheckpoint) {
    if (loop.settings.plan) tree = await withPlanMarked(loop, shadowOf(loop), tree, tasks);
  }
  return tree === present.tree ? present : { ...present, tree, content: tree };
}
