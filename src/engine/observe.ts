// Looks at the loop's files.
import { copyFileSync, statSync, utimesSync } from 'node:fs';
import { removeFile } from '../base/files.js';
import { worklistOf } from '../gates/claim.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { scan } from '../git/snapshot.js';
import type { Iteration, Loop, Snapshot } from '../loop/loop.js';

export type Observation = Pick<Iteration, 'snapshot' | 'plan'>;

export async function observe(loop: Loop, thorough: boolean, shadow = shadowOf(loop)): Promise<Observation> {
  const { mark, plan } = worklistOf(loop)?.survey(loop) ?? {};
  return { plan, snapshot: loop.work.base && (await snapshotOf(shadow, thorough, mark)) };
}

export async function snapshotOf(shadow: Shadow, thorough: boolean, mark?: string): Promise<Snapshot> {
  const { tree, head, skipped, marks } = await scan(shadow, thorough);
  const extra = [...marks, ...(mark === undefined ? [] : [mark])];
  const content = extra.length > 0 ? await digest([tree, ...extra]) : tree;
  return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}

/** A snapshot for someone who does not drive the loop, taken with a copy of its index. */
export async function peek(loop: Loop): Promise<Snapshot | null> {
  if (!loop.work.base) return null;
  const shadow = shadowOf(loop);
  const [index, copy] = [shadow.env.GIT_INDEX_FILE, `${shadow.env.GIT_INDEX_FILE}.${process.pid}`];
  try {
    const stat = statSync(index, { throwIfNoEntry: false });
    if (stat) {
      copyFileSync(index, copy);
      // Git rereads files that are as new as the index, so the copy must not look newer.
      utimesSync(copy, stat.atime, stat.mtime);
    }
    return (await observe(loop, true, { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: copy } })).snapshot;
  } finally {
    removeFile(copy);
  }
}

export function skippedNotice(skipped: string[] = [], known: string[] = []): string[] {
  const fresh = skipped.filter((file) => !known.includes(file));
  return fresh.length > 0 ? [`Left out of checkpoints, being over 10 MB: ${fresh.join(', ')}`] : [];
}

async function digest(parts: string[]): Promise<string> {
  const { createHash } = await import('node:crypto');
  return createHash('sha256').update(parts.join('\0')).digest('hex');
}
