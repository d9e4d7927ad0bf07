// The agent may be able to edit the state file. The seal holds the gates as a person last set or allowed them.
import type { Loop, Place } from '../loop/loop.js';
import { writeAtomically } from './files.js';
import { recordsOf, repositoryOf, textOf, vaultOf } from './locate.js';

const SEALED = [
  'verify',
  'protect',
  'review',
  'plan',
  'until_moved',
  'approve_each',
  'deliver',
  'autofix',
  'merge',
  'trusted_bots',
  'host_args',
] as const;

function sealOf(place: Place): string {
  const repository = repositoryOf(place.folder);
  return repository ? vaultOf(repository, place.id, 'seal.json') : recordsOf(place, 'seal.json');
}

export function seal(loop: Loop): Loop {
  const keys = [...SEALED, 'accept' as const];
  writeAtomically(sealOf(loop), JSON.stringify(Object.fromEntries(keys.map((key) => [key, loop[key]]))));
  return loop;
}

/** The keys that differ from the seal. Criteria may have been added, and none taken away. */
export function unsealedKeys(loop: Loop): string[] {
  const sealed: Loop = { ...loop, ...JSON.parse(textOf(sealOf(loop)) || '{}') };
  return [
    ...SEALED.filter((key) => JSON.stringify(sealed[key]) !== JSON.stringify(loop[key])),
    ...(sealed.accept.every((criterion) => loop.accept.includes(criterion)) ? [] : ['accept']),
  ];
}
