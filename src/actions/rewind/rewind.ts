// Takes the files back to a checkpoint, or takes tasks out, and brings the loop into line with that.

import { codeOf, messageOf, Refusal } from '../../base/errors.js';
import { withLockAsync } from '../../base/lock.js';
import { oneLine } from '../../base/text.js';
import { recordCutShort } from '../../engine/conversation-tools.js';
import { peek } from '../../engine/end-iteration.js';
import { takeInPause } from '../../engine/moves.js';
import { contains } from '../../git/branch.js';
import { manifestOf } from '../../git/manifest.js';
import { missingObjects } from '../../git/objects.js';
import { checkedOut } from '../../git/refs.js';
import type { Restoration } from '../../git/restore.js';
import type { RawPath } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import { movesFiles } from '../../loop/claims.js';
import { type Loop, type Snapshot, titleOf, update } from '../../loop/loop.js';
import {
  iterationIn,
  mapRecords,
  reopened,
  restorePointOf,
  type TaskChanges,
  withoutVerdict,
  withRestorePoint,
} from '../../loop/restore-point.js';
import type { TaskView } from '../../loop/tasks.js';
import { withFeedback } from '../../loop/transitions.js';
import { requirePerson } from '../../loop/trust.js';
import { withGood, withSorted } from '../../steps/good.js';
import { ignoredToRestore, restoreIgnoredFiles } from '../../steps/ignored-files.js';
import { type Reverted, recordRewind, rewindFiles } from '../../steps/rewind.js';
import { readJournal } from '../../store/journal.js';
import { asItStands, readStored } from '../../store/read.js';
import { updateLoop } from '../../store/write.js';
import { surveyOf, workOf } from '../../work/list.js';
import { tasksOf } from '../../work/plan/outline.js';
import { withPlanMarked } from '../../work/plan/rewind.js';
import type { Request } from '../control.js';
import { checkpointsOf, nextUndoName } from '../history.js';
import { ensureIdle, ownershipLockOf } from '../ownership.js';
import { selectLoop, taskNamed } from '../select.js';
import { atCheckpoint, type Target, taskChangesTo, tasksUndoneWith, withoutTasks } from './target.js';

export type Wish = { checkpoint: string; task?: undefined } | { task: string; checkpoint?: undefined };

export interface Rewound extends Restoration, Partial<Reverted> {
  loop: Loop;
  tasks: TaskChanges;
  /** The checkpoint that holds the files as they were just before. */
  undo?: string;
  /** Repositories inside this one, which no checkpoint covers. */
  nested: RawPath[];
  /** Ignored files of the person's that come back. */
  ignored: RawPath[];
}

export async function rewind({ caller, wanted, given }: Request, wish: Wish): Promise<Rewound> {
  if (!given.dry_run) requirePerson(caller, 'rewind');
  const { loop } = selectLoop(caller, wanted, 'rewind');
  if (loop.removed_folder)
    throw new Refusal(
      `Loop ${titleOf(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`,
    );
  await ensureOnBranchWithWork(loop);
  if (given.dry_run) return (await planRewind(await withPauseTakenIn(loop), wish)).preview;
  // A second rewind must wait for this one, and so must a loop that would start on these files.
  return withLockAsync(ownershipLockOf(loop), () => makeRewind(loop, wish));
}

/** On a branch that lacks the loop's work, a rewind would report changes that it has not made. */
async function ensureOnBranchWithWork(loop: Loop): Promise<void> {
  const { branch, head } = loop.parallel ? { ...loop.parallel, head: loop.parallel.landed } : (loop.work.good ?? {});
  if (!branch || !head || !movesFiles(loop) || loop.reason === 'merged' || checkedOut(loop.folder) === branch) return;
  if (await contains(loop.folder, 'HEAD', head)) return;
  throw new Refusal(
    `The work of loop ${titleOf(loop)} is on the branch ${branch.replace('refs/heads/', '')}, so nothing was changed. Switch to that first.`,
  );
}

async function planRewind(loop: Loop, wish: Wish) {
  const journal = readJournal(loop);
  const checkpoints = await checkpointsOf(loop, journal);
  ensureIdle(loop.folder);
  const from = ((await peek(loop)) as Snapshot).tree;
  const target: Target =
    wish.task === undefined
      ? await atCheckpoint(loop, journal, checkpoints, wish.checkpoint, from)
      : await withoutTasks(loop, tasksUndoneWith(loop, taskNamed(loop, wish.task)), from);
  // What has been merged stays done, whatever becomes of these files.
  if (loop.reason === 'merged') target.point = restorePointOf(loop);
  const request = { from, to: target.tree, leaveAlone: target.leaveAlone };
  const nested = manifestOf(shadowOf(loop), from).leftOut.filter(([, why]) => why === 'repository');
  const restoration = await rewindFiles(loop, { ...request, dryRun: true });
  const tasks = taskChangesTo(loop, target.point);
  const ignored = wish.checkpoint === undefined ? [] : ignoredToRestore(loop, momentOf(wish.checkpoint));
  const preview: Rewound = { loop, ...restoration, tasks, nested: nested.map(([path]) => path), ignored };
  return { target, request, preview, undo: nextUndoName(checkpoints) };
}

async function makeRewind(found: Loop, wish: Wish): Promise<Rewound> {
  const typed = wish.checkpoint ?? `--task ${wish.task}`;
  let kept: string | undefined;
  try {
    const loop = await withPauseTakenIn(found);
    const { target, request, preview, undo } = await planRewind(loop, wish);
    const { tasks, changes, ignored } = preview;
    const completes = target.point.proof !== undefined && loop.status !== 'completed';
    if (changes.length + ignored.length + tasks.undone.length + tasks.redone.length === 0 && !completes) return preview;

    await recordRewind(loop, request, undo, wish.checkpoint ?? `without task ${wish.task}`);
    kept = undo;
    const detail = `You rewound it. To take that back: ralph rewind ${loop.id} ${undo}`;
    // The verdict goes first, so that a kill cannot leave it standing over other files.
    const reopened = target.point.proof ? loop : updateLoop(loop, (now) => reopen(now, detail, wish, tasks.undone));
    const restoration = await rewindFiles(loop, request);
    if (wish.checkpoint !== undefined) restoreIgnoredFiles(loop, momentOf(wish.checkpoint), undo);
    const settled = await settle(reopened, { target, tasks, isCheckpoint: wish.task === undefined, undo, detail });
    return { ...preview, ...restoration, ...settled, undo };
  } catch (error) {
    if (error instanceof Refusal && !kept) throw error;
    throw new Error(failureOf(found, typed, kept, error));
  }
}

/** A resume would do this, but after a rewind it could no longer tell what the person had edited. */
async function withPauseTakenIn(found: Loop): Promise<Loop> {
  ensureIdle(found.folder);
  const stored = readStored(found);
  recordCutShort(stored);
  return takeInPause(asItStands(stored.loop));
}

function reopen(loop: Loop, detail: string, { checkpoint }: Wish, undone: TaskView[]): Loop {
  const titles = undone.map(({ title }) => `"${oneLine(title, 80)}"`).join(', ');
  const news = checkpoint
    ? `The person has put the files back to checkpoint ${checkpoint}. Look at them afresh.`
    : `The person has undone the changes for ${titles}, which is open again. Look at the files afresh.`;
  return withFeedback(withoutVerdict(loop, detail), [news]);
}

function failureOf({ id }: Loop, typed: string, undo: string | undefined, error: unknown): string {
  const isFull = ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');
  const cause = isFull ? 'the disk is full.' : `${messageOf(error)}.`;
  if (!undo) return `The rewind could not begin, and no file was changed: ${cause}`;
  return [
    `The rewind stopped partway: ${cause} Every file is whole, but only some have been put back.`,
    `Once that is mended, finish it with: ralph rewind ${id} ${typed}`,
    `Or take it back with: ralph rewind ${id} ${undo}`,
  ].join('\n');
}

const momentOf = (checkpoint: string): number | string =>
  checkpoint.startsWith('undo-') ? checkpoint : iterationIn(checkpoint);

export interface Settling {
  target: Target;
  tasks: TaskChanges;
  /** Whether the target is a checkpoint, and not the present files less one task. */
  isCheckpoint: boolean;
  undo: string;
  detail: string;
}

/** Brings a loop into line with its files, once a rewind has changed those. */
async function settle(loop: Loop, settling: Settling): Promise<Reverted & { loop: Loop }> {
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
