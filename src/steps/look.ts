// Takes snapshots of a loop's files. A `mark` stands for what git does not follow of the work, such as an ignored plan.

import { createHash } from 'node:crypto';
import { withIndexCopy } from '../git/index-file.js';
import { countBytesRead } from '../git/notices.js';
import { readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { type Scan, scan } from '../git/snapshot.js';
import type { Loop, Snapshot } from '../loop/loop.js';

/** For the loop's driver. */
export async function lookAt(loop: Loop, thorough: boolean, mark?: string): Promise<Snapshot | null> {
  if (!loop.work.base) return null;
  const shadow = shadowOf(loop);
  const scanned = await scan(shadow, thorough);
  countBytesRead(shadow, scanned.bytes);
  return asSnapshot(scanned, mark);
}

/** For someone who does not drive the loop. */
export async function peekAt(loop: Loop, mark?: string): Promise<Snapshot | null> {
  if (!loop.work.base) return null;
  return asSnapshot(await withIndexCopy(shadowOf(loop), (copy) => scan(copy, true)), mark);
}

export const snapshotOf = async (shadow: Shadow, thorough: boolean): Promise<Snapshot> =>
  asSnapshot(await scan(shadow, thorough));

function asSnapshot({ tree, head, leftOut, marks }: Scan, mark?: string): Snapshot {
  const extra = mark === undefined ? marks : [...marks, mark];
  const content = extra.length > 0 ? digest([tree, ...extra]) : tree;
  const skipped = leftOut.filter(([, why]) => why === 'large').map(([path]) => readable(path));
  return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}

const digest = (parts: string[]): string => createHash('sha256').update(parts.join('\0')).digest('hex');
