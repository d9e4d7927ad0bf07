// Records the files as they are at the start, which is what the gates and the checkpoints compare with.

import { mkdirSync } from 'node:fs';
import { messageOf } from '../base/errors.js';
import { takeFileNotices } from '../engine/file-notices.js';
import { observe } from '../engine/observe.js';
import { keepCheckpoint } from '../git/checkpoints.js';
import { hideOwnFiles } from '../git/ignore.js';
import { isClean } from '../git/run.js';
import { createShadow, shadowOf } from '../git/shadow.js';
import { type Loop, update } from '../loop/loop.js';
import { snapshotOf } from '../steps/look.js';
import { settleInPrivateFolder } from '../store/record.js';

/** A loop can do without, at the cost of what the notice lists. A dry run writes only in the loop's private folder. */
export async function withBase(loop: Loop, dryRun = false): Promise<{ loop: Loop; notices: string[] }> {
  mkdirSync(loop.folder, { recursive: true });
  if (!dryRun) await hideOwnFiles(loop.folder);
  settleInPrivateFolder(loop);
  createShadow(loop, loop.settings.checkpoints && !dryRun);
  try {
    const shadow = shadowOf(loop);
    const snapshot = await snapshotOf(shadow, true);
    await keepCheckpoint(loop, 0, snapshot.tree);
    const clean = shadow.repository !== undefined && (await isClean(loop.folder));
    return { loop: update(loop, { work: { base: { ...snapshot, clean } } }), notices: await takeFileNotices(loop) };
  } catch (error) {
    const notice = `Ralph cannot follow the files here (${messageOf(error)}). --stall, the test guards and checkpoints need git, and are off.`;
    return { loop, notices: [notice] };
  }
}

/** The plan or inbox is part of the content, and can only be surveyed once its gate is prepared. */
export async function withWorklist(loop: Loop): Promise<Loop> {
  const { base } = loop.work;
  if (!base || !(loop.settings.plan || loop.settings.until_moved)) return loop;
  const { snapshot } = await observe(loop, false);
  return update(loop, { work: { base: { ...base, ...snapshot } } });
}
