// Drops the checkpoints of old loops. Their status and log stay.

import { Refusal } from '../base/errors.js';
import { withLockAsync } from '../base/lock.js';
import { diskUseOf, keepOnly, keptCheckpoints } from '../git/checkpoints.js';
import type { Caller } from '../loop/caller.js';
import { workersOf } from '../loop/lanes.js';
import { isOpen, type Loop, titleOf } from '../loop/loop.js';
import { requirePerson } from '../loop/trust.js';
import { listLoops } from '../store/catalogue.js';
import { iterationsOf, readJournal } from '../store/journal.js';
import { isFinishing, ownershipLockOf } from './ownership.js';
import { selectLoop } from './select.js';

export interface Pruned {
  loop: Loop;
  checkpoints: number;
  /** What its checkpoints took before, unless one of them is damaged. */
  bytes: number | undefined;
  /** The checkpoints that stay, since they hold the only copy of work that was set aside. */
  setAside: string[];
}

const DAY_MS = 86_400_000;

/** Takes the loops that ended some days ago, or the one that is named. Only that one loses work that was set aside. */
export async function pruneLoops(caller: Caller, which: number | string, dryRun: boolean): Promise<Pruned[]> {
  if (!dryRun) requirePerson(caller, 'prune');
  const chosen = () => (typeof which === 'string' ? [endedLoop(caller, which)] : oldLoops(caller, which));
  if (chosen().length === 0) return [];
  // While the lock is held, none of them can be resumed or rewound.
  return withLockAsync(ownershipLockOf(caller), async () => {
    const pruned: Pruned[] = [];
    for (const loop of chosen()) pruned.push(await pruneLoop(loop, typeof which === 'string', dryRun));
    return pruned.filter(({ checkpoints, setAside }) => checkpoints + setAside.length > 0);
  });
}

const oldLoops = ({ folder }: Caller, days: number): Loop[] =>
  listLoops(folder, { all: true }).loops.flatMap(({ loop }) => (isOld(loop, days) ? loop : []));

function endedLoop(caller: Caller, wanted: string): Loop {
  const { loop } = selectLoop(caller, wanted, 'prune');
  if (isOld(loop, 0)) return loop;
  throw new Refusal(`Loop ${titleOf(loop)} has not ended. End it first: ralph cancel ${loop.id}`);
}

function isOld(loop: Loop, days: number): boolean {
  if (isOpen(loop) || isFinishing(loop)) return false;
  // A rewind counts as use, so that its undo is not dropped the same day.
  const lastUsed = Date.parse(readJournal(loop).at(-1)?.at ?? loop.started_at);
  return Date.now() - lastUsed >= days * DAY_MS;
}

async function pruneLoop(loop: Loop, isNamed: boolean, dryRun: boolean): Promise<Pruned> {
  if (!loop.work.base) return { loop, checkpoints: 0, bytes: 0, setAside: [] };
  const kept = await keptCheckpoints(loop);
  const setAside = isNamed ? [] : onlyCopies(loop).filter(({ name }) => kept.has(name));
  const trees = [...setAside.flatMap(({ from, to }) => [from, to]), ...neededForResume(loop)];
  const checkpoints = [...kept.values()].filter((tree) => !trees.includes(tree)).length;
  const bytes = await diskUseOf(loop).catch(() => undefined);
  if (checkpoints > 0 && !dryRun) await keepOnly(loop, trees, { keepsCommits: setAside.length > 0 });
  return { loop, checkpoints, bytes, setAside: setAside.map(({ name }) => name) };
}

/** Work that came back and was kept in the end is in the files. */
function onlyCopies(loop: Loop): { name: string; from: string; to: string }[] {
  const journal = readJournal(loop);
  const taskOf = new Map(iterationsOf(journal).map(({ iteration, task }) => [iteration, task]));
  const moves = journal.filter((entry) => entry.type === 'move');
  return moves.filter(({ name, iteration, from, to }) => {
    const isDone = loop.tasks.records[taskOf.get(iteration) ?? '']?.status === 'done';
    return !name.startsWith('before-') && from !== to && !isDone;
  });
}

/** The gates compare the files with those at the start and those last seen, and unfinished work is taken up again. */
function neededForResume(loop: Loop): string[] {
  if (loop.status === 'completed') return [];
  const workers = workersOf(loop);
  const works = [loop, ...workers].map(({ work }) => work);
  const unfinished = Object.values(loop.tasks.records).filter(({ status }) => status !== 'done');
  const changes = [
    ...unfinished.map(({ work }) => work),
    ...workers.map(({ saved }) => saved?.work),
    ...works.map(({ step }) => (step?.kind === 'land' ? undefined : step)),
  ];
  const snapshots = works.flatMap(({ good, sorted, last }) => [good, sorted, last?.snapshot]);
  const trees = [loop.work.base, loop.parallel?.base, ...snapshots].flatMap((files) => files?.tree ?? []);
  return [...trees, ...changes.flatMap((change) => (change ? [change.from, change.to] : []))];
}
