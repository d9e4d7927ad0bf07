// The agent may be able to edit the state file. The seal holds the gates as a person last set or allowed them.
import { join } from 'node:path';
import { writeAtomically } from '../base/files.js';
import { liveFile, textOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import type { Loop } from '../loop/loop.js';

const SEALED = [
  'verify',
  'protect',
  'review',
  'accept',
  'plan',
  'until_moved',
  'approve_each',
  'deliver',
  'autofix',
  'merge',
  'trusted_bots',
  'host_args',
] as const;

type Key = (typeof SEALED)[number];

const sealOf = (loop: Loop): string => join(privateFolderOf(loop).dir, 'seal.json');

const pick = (loop: Loop, keys: readonly Key[]): Partial<Loop> =>
  Object.fromEntries(keys.map((key) => [key, loop[key]]));

export function seal(loop: Loop): Loop {
  writeAtomically(sealOf(loop), JSON.stringify(pick(loop, SEALED)));
  return loop;
}

export const asSealed = (loop: Loop): Loop => ({ ...loop, ...JSON.parse(textOf(sealOf(loop)) || '{}') });

/** The gates that differ from the seal, with what the person must be told of them. Criteria may have been added. */
export function editedGates(loop: Loop): { gates: Partial<Loop>; notice: string } | undefined {
  const sealed = asSealed(loop);
  const keys = SEALED.filter((key) =>
    key === 'accept'
      ? sealed.accept.some((criterion) => !loop.accept.includes(criterion))
      : JSON.stringify(sealed[key]) !== JSON.stringify(loop[key]),
  );
  if (keys.length === 0) return undefined;
  const edits = keys.map((key) => `${key} to ${JSON.stringify(loop[key])}`).join(', ');
  const notice = `Someone has changed ${edits} in ${liveFile(loop)}. If it was not you, undo that. The next resume accepts it.`;
  return { gates: pick(loop, keys), notice };
}
