// Puts files back from one snapshot to another.
import { Refusal } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { firstFew } from '../base/text.js';
import { type Change, changesBetween } from './diff.js';
import { manifestOf } from './manifest.js';
import { missingObjects } from './objects.js';
import { planRestore } from './restore-plan.js';
import { readable } from './run.js';
import { type Shadow, shadowOf } from './shadow.js';
import { applyChanges } from './write-files.js';

export interface RestoreRequest {
  /** A snapshot of the files as they are before the restore. Give it a ref, and give the same one to a second run. */
  from: string;
  to: string;
  /** Files that are known to have been there at `to`, though it lacks them. */
  leaveAlone?: string[];
  dryRun?: boolean;
}

export interface Restoration {
  changes: Change[];
  /** Files that stay as they are, since changing them would lose something. */
  blocked: Change[];
}

/**
 * Makes the files that differ between `from` and `to` as they are in `to`.
 *
 * - It replaces or deletes a file only if `from` holds its very bytes.
 * - It never deletes a file that was there at `to` but left out of it.
 * - Each file is whole at every moment. After a kill or an error, the same request finishes the job, and once that is
 *   done it changes nothing.
 */
export async function restoreTree(place: Place, request: RestoreRequest): Promise<Restoration> {
  const shadow = shadowOf(place);
  const plan = await planRestore(shadow, request, await changesBetween(shadow, request.from, request.to, false));
  await ensureStored(shadow, plan.changes);
  if (request.dryRun) return { changes: plan.changes, blocked: plan.blocked };

  const overtaken = new Set(await applyChanges(shadow, plan, manifestOf(shadow, request.to)));
  return { changes: plan.changes.filter((change) => !overtaken.has(change)), blocked: [...plan.blocked, ...overtaken] };
}

/** Both the bytes that come back and those that go must be in git. */
async function ensureStored(shadow: Shadow, changes: Change[]): Promise<void> {
  const ids = changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]).filter((id) => !/^0+$/.test(id));
  const missing = await missingObjects(shadow, ids);
  const lost = changes.filter(({ blob, oldBlob }) => missing.has(blob) || missing.has(oldBlob));
  if (lost.length === 0) return;
  const names = lost.map(({ path }) => readable(path));
  throw new Refusal(
    `Git no longer has the content of ${firstFew(names, 5).join(', ')}, so no file was changed. Choose another checkpoint.`,
  );
}
