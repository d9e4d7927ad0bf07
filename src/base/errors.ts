import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';

/** Input that Ralph turns down. The message is shown as it is, so it names the cause and the fix. */
export class Refusal extends Error {}

interface Obstacle {
  cause: string;
  fix: string;
}

/** What the system can put in Ralph's way at any read or write, and that only the person can clear. */
const OBSTACLES: Record<string, Obstacle> = {
  ENOSPC: { cause: 'the disk is full', fix: 'Free some space' },
  EDQUOT: { cause: 'your disk quota is used up', fix: 'Free some space' },
  EROFS: { cause: 'the disk is read-only', fix: 'Make it writable' },
  EACCES: { cause: 'permission is denied', fix: 'Correct the permissions' },
  EPERM: { cause: 'the system does not permit it', fix: 'Correct the permissions' },
  EMFILE: { cause: 'too many files are open', fix: 'Raise the limit on open files' },
  EPIPE: { cause: 'its reader has closed it', fix: 'Start the reader again' },
};

export const codeOf = (error: unknown): string | undefined => (error as { code?: string } | null)?.code;

/** An error in words, where Node would give only the system's code and call. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { path, syscall } = error as NodeJS.ErrnoException;
  const code = realCodeOf(error);
  if (code === 'ENOENT' && syscall === 'spawn git') return 'git is not installed, or not on the PATH';
  const obstacle = OBSTACLES[code];
  if (!obstacle) return error.message;
  return `${obstacle.cause} (${code}${path ? ` at ${path}` : ''})`;
}

/** What the person can do about an error, as the first half of a sentence, if that is known. */
export const fixFor = (error: unknown): string | undefined => OBSTACLES[realCodeOf(error)]?.fix;

/** When a recursive mkdir fails on a full or read-only disk, Node says that the folder does not exist. */
export function realCodeOf(error: unknown): string {
  const { code = '', syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (code !== 'ENOENT' || syscall !== 'mkdir' || !path) return code;
  let parent = dirname(path);
  while (!existsSync(parent) && dirname(parent) !== parent) parent = dirname(parent);
  try {
    accessSync(parent, constants.W_OK);
    const { bavail, files, ffree } = statfsSync(parent);
    const isOutOfFiles = files > 0 && ffree === 0;
    return bavail === 0 || isOutOfFiles ? 'ENOSPC' : code;
  } catch (cause) {
    return codeOf(cause) ?? code;
  }
}
