// Drops the checkpoints of old loops. Their status and log stay.
import { withLockAsync } from '../base/lock.js';
import { dropCheckpoints, keepCheckpoint, keptCheckpoints, LATEST, removeLeftovers } from '../git/checkpoints.js';
import { diskUseOf } from '../git/notices.js';
import { areWhole } from '../git/objects.js';
import { shadowOf } from '../git/shadow.js';
import type { Caller } from '../loop/caller.js';
import { workersOf } from '../loop/lanes.js';
import { isOpen, type Loop, latestSnapshot } from '../loop/loop.js';
import { requirePerson } from '../loop/trust.js';
import { listLoops } from '../store/catalogue.js';
import { readJournal } from '../store/journal.js';
import { isFinishing, ownershipLockOf } from './ownership.js';

export interface Pruned {
  loop: Loop;
  checkpoints: number;
  /** What its checkpoints took before, unless one of them is damaged. */
  bytes: number | undefined;
}

const DAY_MS = 86_400_000;

export async function pruneLoops(caller: Caller, days: number, dryRun: boolean): Promise<Pruned[]> {
  if (!dryRun) requirePerson(caller, 'prune');
  const oldLoops = () => listLoops(caller.folder, { all: true }).loops.filter(({ loop }) => isOld(loop, days));
  if (oldLoops().length === 0) return [];
  // While the lock is held, none of them can be resumed or rewound.
  return withLockAsync(ownershipLockOf(caller), async () => {
    const pruned: Pruned[] = [];
    for (const { loop } of oldLoops()) pruned.push(await pruneLoop(loop, dryRun));
    return pruned.filter(({ checkpoints }) => checkpoints > 0);
  });
}

function isOld(loop: Loop, days: number): boolean {
  if (isOpen(loop) || isFinishing(loop)) return false;
  // A rewind counts as use, so that its undo is not dropped the same day.
  const lastUsed = Date.parse(readJournal(loop).at(-1)?.at ?? loop.started_at);
  return Date.now() - lastUsed >= days * DAY_MS;
}

async function pruneLoop(loop: Loop, dryRun: boolean): Promise<Pruned> {
  const kept = await keptCheckpoints(loop);
  const needed = loop.status === 'completed' ? [] : neededForResume(loop, kept);
  const checkpoints = [...kept.keys()].filter((name) => !needed.includes(name)).length;
  if (checkpoints === 0) return { loop, checkpoints, bytes: 0 };
  const bytes = await diskUseOf(loop).catch(() => undefined);
  if (dryRun) return { loop, checkpoints, bytes };

  const shadow = shadowOf(loop);
  removeLeftovers(shadow);
  const latest = needed.length > 0 && latestSnapshot(loop)?.tree;
  if (latest && (await areWhole(shadow, [latest]))) await keepCheckpoint(loop, LATEST, latest);
  await dropCheckpoints(loop, needed);
  return { loop, checkpoints, bytes };
}

/** The gates compare the files with those at the start and those last seen, and unfinished work is taken up again. */
function neededForResume(loop: Loop, checkpoints: Map<string, string>): string[] {
  const workers = workersOf(loop);
  const works = [loop, ...workers].map(({ work }) => work);
  const unfinished = Object.values(loop.tasks.records).filter(({ status }) => status !== 'done');
  const changes = [
    ...unfinished.map(({ work }) => work),
    ...workers.map(({ saved }) => saved?.work),
    ...works.map(({ step }) => (step?.kind === 'land' ? undefined : step)),
  ];
  const trees = new Set([
    loop.parallel?.base?.tree,
    ...works.map(({ good }) => good?.tree),
    ...changes.flatMap((change) => [change?.from, change?.to]),
  ]);
  const holding = [...checkpoints].filter(([, tree]) => trees.has(tree)).map(([name]) => name);
  return ['0', LATEST, ...holding];
}
