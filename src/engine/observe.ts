// Looks at the loop's files.
import { worklistOf } from '../gates/claim.js';
import { keepCheckpoint, LATEST } from '../git/checkpoints.js';
import { countBytesRead } from '../git/notices.js';
import { readable } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { type Scan, scan } from '../git/snapshot.js';
import { type Iteration, type Loop, latestSnapshot, type Snapshot } from '../loop/loop.js';

export type Observation = Pick<Iteration, 'snapshot' | 'plan'>;

/** For the loop's driver. The gates look thoroughly; the end of an iteration does not, and keeps a checkpoint. */
export async function observe(loop: Loop, thorough: boolean): Promise<Observation> {
  const { mark, plan } = survey(loop);
  if (!loop.work.base) return { plan, snapshot: null };
  const shadow = shadowOf(loop);
  const scanned = await scan(shadow, thorough);
  countBytesRead(shadow, scanned.bytes);
  if (thorough) await keepLatest(loop, scanned.tree);
  return { plan, snapshot: await asSnapshot(scanned, mark) };
}

/** What a check has written is in no checkpoint yet, and `git gc` would take it. */
export async function keepLatest(loop: Loop, tree: string): Promise<void> {
  if (tree !== latestSnapshot(loop)?.tree) await keepCheckpoint(loop, LATEST, tree);
}

export const snapshotOf = async (shadow: Shadow, thorough: boolean): Promise<Snapshot> =>
  asSnapshot(await scan(shadow, thorough));

/** A snapshot for someone who does not drive the loop. */
export async function peek(loop: Loop): Promise<Snapshot | null> {
  if (!loop.work.base) return null;
  const { mark } = survey(loop);
  const { withIndexCopy } = await import('../git/side-index.js');
  return asSnapshot(await withIndexCopy(shadowOf(loop), (copy) => scan(copy, true)), mark);
}

const survey = (loop: Loop): { mark?: string; plan?: Iteration['plan'] } => worklistOf(loop)?.survey(loop) ?? {};

async function asSnapshot({ tree, head, leftOut, marks }: Scan, mark?: string): Promise<Snapshot> {
  const extra = mark === undefined ? marks : [...marks, mark];
  const content = extra.length > 0 ? await digest([tree, ...extra]) : tree;
  const skipped = leftOut.filter(([, why]) => why === 'large').map(([path]) => readable(path));
  return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}

async function digest(parts: string[]): Promise<string> {
  const { createHash } = await import('node:crypto');
  return createHash('sha256').update(parts.join('\0')).digest('hex');
}
