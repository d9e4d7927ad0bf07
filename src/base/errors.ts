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
  const { code = '', path, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && syscall === 'spawn git') return 'git is not installed, or not on the PATH';
  const obstacle = OBSTACLES[code];
  if (!obstacle) return error.message;
  return `${obstacle.cause} (${code}${path ? ` at ${path}` : ''})`;
}

/** What the person can do about an error, as the first half of a sentence, if that is known. */
export const fixFor = (error: unknown): string | undefined => OBSTACLES[codeOf(error) ?? '']?.fix;
