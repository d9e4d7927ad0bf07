// An inbox. It is done when every file has moved away, and none was merely deleted.

import { Refusal } from '../../base/errors.js';
import { hashFile, matchFiles, sizeOf } from '../../base/globs.js';
import { treeOf } from '../../base/locate.js';
import { bullets, firstFew, plural } from '../../base/text.js';
import type { Claim, GateContext, Preparation } from '../../loop/gate.js';
import type { Loop } from '../../loop/loop.js';
import { gateFile } from '../../store/gate-state.js';
import { nothing, untrue, usualOutcome } from '../decide.js';
import type { Work } from '../work.js';

export const work: Work<Loop> = {
  options: ['until_moved'],
  prepare,
  claim,
  stateOf: ({ loop }) => loop,
  decide: usualOutcome,
  survey,
  agenda,
};

interface Original {
  file: string;
  size?: number;
  hash?: string;
}

/** `copies` had the same content at the start, so they prove nothing. */
const inbox = gateFile('until-moved', (z) => {
  const files = z.array(z.object({ file: z.string(), size: z.number().optional(), hash: z.string().optional() }));
  return z.object({ originals: files, copies: files });
});

async function prepare(loop: Loop): Promise<Preparation> {
  const originals = waiting(loop).map((file) => ({
    file,
    size: sizeOf(loop.folder, file),
    hash: hashFile(loop.folder, file),
  }));
  if (originals.length === 0)
    throw new Refusal(`--until-moved ${loop.settings.until_moved} matches no file in ${loop.folder}. Check the glob.`);
  inbox.write(loop, { originals, copies: copiesElsewhere(loop, originals) });
  return { workload: originals.length };
}

async function claim({ loop }: GateContext): Promise<Claim> {
  const { originals } = inbox.read(loop);
  const left = new Set(remaining(loop));
  const lost = lostFiles(loop, left);
  if (lost.length > 0) {
    const feedback = `The content of these files is nowhere else in the project. Deleting or editing a file is not moving it. Restore each, then move it out of ${loop.settings.until_moved}:`;
    return untrue(`${plural(lost.length, 'file')} gone but not moved`, `${feedback}\n${bullets(lost, 20)}`);
  }
  if (left.size === 0)
    return { kind: 'whole', detail: `${plural(originals.length, 'file')} moved`, reason: 'files-moved' };
  if (loop.work.signal.kind !== 'promise') return nothing();
  return untrue(
    `a promise with ${plural(left.size, 'file')} left`,
    'Your promise was refused, because files are still waiting.',
  );
}

/** Each file that has left the inbox needs a new copy of its content elsewhere. Two alike need two. */
function lostFiles(loop: Loop, left: Set<string>): string[] {
  const { originals, copies } = inbox.read(loop);
  const unclaimed = new Map<Original['hash'], number>();
  const count = ({ hash }: Original, change: number) => unclaimed.set(hash, (unclaimed.get(hash) ?? 0) + change);
  for (const copy of copiesElsewhere(loop, originals)) count(copy, 1);
  for (const oldCopy of copies) count(oldCopy, -1);

  const lost: string[] = [];
  for (const original of originals.filter(({ file }) => !left.has(file))) {
    if ((unclaimed.get(original.hash) ?? 0) <= 0) lost.push(original.file);
    count(original, -1);
  }
  return lost;
}

function survey(loop: Loop) {
  const total = inbox.read(loop).originals.length;
  const left = remaining(loop).length;
  return { mark: String(left), plan: { done: total - left, total } };
}

function agenda(loop: Loop): string[] {
  const left = remaining(loop);
  if (left.length === 0) return [];
  const named = firstFew(left, Math.max(10, loop.settings.items_per_iteration));
  return [`${plural(left.length, 'file')} left: ${named.join(', ')}`];
}

/** A placeholder that keeps an empty folder in git is not work. */
const waiting = (loop: Loop): string[] =>
  matchFiles(loop.folder, loop.settings.until_moved as string).filter((file) => !/(^|\/)\.(git)?keep$/.test(file));

const remaining = (loop: Loop): string[] =>
  inbox.read(loop).originals.flatMap(({ file }) => (sizeOf(loop.folder, file) === undefined ? [] : [file]));

function copiesElsewhere(loop: Loop, originals: Original[]): Original[] {
  const sizes = new Set(originals.map(({ size }) => size));
  const hashes = new Set(originals.map(({ hash }) => hash));
  const inInbox = new Set(waiting(loop));
  return matchFiles(loop.folder, treeOf(loop.folder)).flatMap((file) => {
    const size = sizeOf(loop.folder, file);
    const hash = !inInbox.has(file) && sizes.has(size) ? hashFile(loop.folder, file) : undefined;
    return hash && hashes.has(hash) ? [{ file, size, hash }] : [];
  });
}
