import { type Invocation, type Output, runProgram } from '../base/program.js';

/** A git that Ralph starts asks nothing, takes no optional lock, and ignores the repository of whoever called Ralph. */
const QUIET = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

export const tryGit = (args: string[], how: Invocation): Promise<Output> =>
  runProgram('git', args, { timeout: 600_000, ...how, env: { ...QUIET, ...how.env } });

export async function gitBytes(args: string[], how: Invocation): Promise<Buffer> {
  const { code, stdout, stderr } = await tryGit(args, how);
  if (code !== 0)
    throw new Error(`git ${args.find((arg) => /^[a-z-]+$/.test(arg) && arg[0] !== '-')} failed: ${stderr || stdout}`);
  return stdout;
}

export const git = async (args: string[], how: Invocation): Promise<string> =>
  (await gitBytes(args, how)).toString().trimEnd();

/** A path as git prints it, one character per byte, since a file's name need not be UTF-8. */
export type RawPath = string;

export const fieldsOf = (output: Buffer): RawPath[] => output.toString('latin1').split('\0').slice(0, -1);

export const gitFields = async (args: string[], how: Invocation): Promise<RawPath[]> =>
  fieldsOf(await gitBytes(args, how));

export const pathInput = (paths: RawPath[]): Buffer => Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');

export const readable = (path: RawPath): string => Buffer.from(path, 'latin1').toString();

export const onDisk = (top: string, path: RawPath): Buffer =>
  Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')]);

export async function headOf(cwd: string): Promise<string | null> {
  const { code, stdout } = await tryGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd });
  return code === 0 ? stdout.toString().trim() : null;
}

export const isClean = async (cwd: string): Promise<boolean> =>
  (await git(['status', '--porcelain', '-unormal'], { cwd })) === '';

/** From the top of the working tree. */
export const uncommittedIn = async (cwd: string): Promise<RawPath[]> =>
  (await gitFields(['status', '--porcelain', '-z', '--no-renames', '-uall'], { cwd })).map((line) => line.slice(3));
