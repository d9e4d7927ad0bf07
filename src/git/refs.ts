// Reads and writes refs as files where git keeps them so, since every git process slows the Stop hook down.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile } from '../base/files.js';
import { type Repository, repositoryOf, textOf } from '../base/locate.js';
import { git, gitNow, tryGit } from './run.js';
import { NO_HOOKS } from './shadow.js';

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

/** The object must be known to exist, as one that a scan has just written is. */
export async function writeRef(repository: Repository, ref: string, object: string, scratch: string): Promise<void> {
  const file = join(repository.commonDir, ref);
  // Git gives the files of a shared repository permissions of their own.
  if (!hasReftable(repository) && !/sharedRepository/i.test(textOf(join(repository.commonDir, 'config')))) {
    try {
      writeFileSync(scratch, `${object}\n`);
      mkdirSync(dirname(file), { recursive: true });
      renameSync(scratch, file);
      return;
    } catch {
      // `git gc` may just have removed the empty folder. If it is anything worse, git will say.
      removeFile(scratch);
    }
  }
  await git([...NO_HOOKS, 'update-ref', ref, object], { cwd: repository.top });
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

export const hasReftable = ({ commonDir }: Repository): boolean => existsSync(join(commonDir, 'reftable'));
