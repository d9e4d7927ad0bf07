// Reads refs as files where git keeps them so, since every git process slows the Stop hook down.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Repository, repositoryOf, textOf } from '../base/locate.js';
import { gitNow, tryGit } from './run.js';

export const isObjectId = (name: string): boolean => /^[\da-f]{40,64}$/.test(name);

/** Beyond this, git finds a ref sooner than the file can be read. */
const MOST_PACKED_BYTES = 4 * 2 ** 20;

/** Takes a full name, or HEAD. Returns nothing if there is no such ref. */
export async function readRef(repository: Repository, ref: string): Promise<string | undefined> {
  const stored = readRefFile(repository, ref);
  if (stored === '') return undefined;
  if (stored?.startsWith('ref: refs/heads/')) return readRef(repository, stored.slice('ref: '.length));
  if (stored && isObjectId(stored)) return stored;
  const { code, stdout } = await tryGit(['rev-parse', '--verify', '--quiet', ref], { cwd: repository.top });
  return code === 0 ? stdout.toString().trim() : undefined;
}

export async function headOf(folder: string): Promise<string | null> {
  const repository = repositoryOf(folder);
  return (repository && (await readRef(repository, 'HEAD'))) ?? null;
}

/** The full name of the current branch. Empty if there is none. */
export function checkedOut(folder: string): string {
  const repository = repositoryOf(folder);
  if (!repository) return '';
  if (hasReftable(repository)) return gitNow(['symbolic-ref', '--quiet', 'HEAD'], folder);
  const head = textOf(join(repository.gitDir, 'HEAD')).trim();
  return head.startsWith('ref: ') ? head.slice('ref: '.length) : '';
}

/** Empty if the ref does not exist, and nothing if only git can tell. */
function readRefFile(repository: Repository, ref: string): string | undefined {
  if (hasReftable(repository)) return undefined;
  const loose = textOf(join(ref === 'HEAD' ? repository.gitDir : repository.commonDir, ref)).trim();
  if (loose) return loose;
  const file = join(repository.commonDir, 'packed-refs');
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return '';
  if (size > MOST_PACKED_BYTES) return undefined;
  const packed = readFileSync(file);
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? '' : packed.toString('latin1', packed.lastIndexOf('\n', end) + 1, end);
}

const hasReftable = ({ commonDir }: Repository): boolean => existsSync(join(commonDir, 'reftable'));
