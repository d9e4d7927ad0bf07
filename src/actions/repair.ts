import { dirname } from 'node:path';
import { messageOf } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { removeDeadLocks } from '../base/lock.js';
import { privateFolderOf } from '../base/private-folder.js';
import { repairCheckpoints } from '../git/repair.js';
import type { Loop } from '../loop/loop.js';
import { readJournal } from '../store/journal.js';
import { recordedCheckpoints } from './checkpoints.js';
import { ownershipLockOf } from './ownership.js';

/** Clears up after drivers that were killed. The loop can go on without that, so a failure is only a notice. */
export async function repair(loop: Loop): Promise<string[]> {
  try {
    for (const folder of [privateFolderOf(loop).dir, recordsOf(loop), dirname(ownershipLockOf(loop))])
      removeDeadLocks(folder);
    if (!loop.work.base) return [];
    const trees = [...recordedCheckpoints(readJournal(loop))].map(([name, { tree }]) => [name, tree] as const);
    await repairCheckpoints(loop, new Map(trees));
    return [];
  } catch (error) {
    return [`The checkpoints could not be checked: ${messageOf(error)}`];
  }
}
