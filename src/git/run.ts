import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileToSpawn, type Invocation, type Output, runProgram } from '../base/program.js';

/** A git that Ralph starts asks nothing, takes no optional lock, and ignores the repository of whoever called Ralph. */
const QUIET = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

/**
 * The agent may be able to write the project's hooks, so git runs none unless `hooks` says so: true for the project's
 * own, or a folder to take in their place.
 */
export type GitCall = Invocation & { hooks?: true | string };

export const tryGit = (args: string[], how: GitCall): Promise<Output> =>
  runProgram('git', args, { timeout: 600_000, ...how, env: { ...QUIET, ...hooksVariable(how), ...how.env } });

function hooksVariable({ hooks = '/dev/null' }: GitCall): NodeJS.ProcessEnv {
  if (hooks === true) return {};
  const setting = `'core.hooksPath=${hooks.replaceAll("'", "'\\''")}'`;
  return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS, setting].filter(Boolean).join(' ') };
}

export const hooksFolderOf = async (cwd: string): Promise<string> =>
  resolve(cwd, await git(['rev-parse', '--git-path', 'hooks'], { cwd, hooks: true }));

export class GitFailure extends Error {
  /** It was killed, or ran out of time. */
  readonly cutShort: boolean;
  readonly stderr: string;

  constructor(args: string[], { code, stdout, stderr }: Output) {
    super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg))} failed: ${stderr || stdout}`);
    this.cutShort = code === null;
    this.stderr = stderr;
  }
}

export async function gitOutput(args: string[], how: GitCall): Promise<Output> {
  const output = await tryGit(args, how);
  if (output.code !== 0) throw new GitFailure(args, output);
  return output;
}

export const gitBytes = async (args: string[], how: GitCall): Promise<Buffer> => (await gitOutput(args, how)).stdout;

/** For output that is too large to collect. */
export const startGit = (args: string[], { cwd, env }: Invocation) =>
  spawn(fileToSpawn('git', cwd), args, { cwd, env: { ...process.env, ...QUIET, ...env }, windowsHide: true });

/** For a rare question that cannot wait. Empty if git fails. */
export function gitNow(args: string[], cwd: string): string {
  const options = { cwd, env: { ...process.env, ...QUIET }, windowsHide: true, timeout: 60_000 };
  return String(spawnSync(fileToSpawn('git', cwd), args, options).stdout ?? '').trimEnd();
}

export const git = async (args: string[], how: GitCall): Promise<string> =>
  (await gitBytes(args, how)).toString().trimEnd();

/** A path as git prints it, one character per byte, since a file's name need not be UTF-8. */
export type RawPath = string;

export const fieldsOf = (output: Buffer): RawPath[] => output.toString('latin1').split('\0').slice(0, -1);

export const gitFields = async (args: string[], how: GitCall): Promise<RawPath[]> =>
  fieldsOf(await gitBytes(args, how));

export const pathInput = (paths: RawPath[]): Buffer => Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');

export const readable = (path: RawPath): string => Buffer.from(path, 'latin1').toString();

export const rawPath = (path: string): RawPath => Buffer.from(path).toString('latin1');

export const lineInput = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

export const isClean = async (cwd: string): Promise<boolean> =>
  (await git(['status', '--porcelain', '-unormal', '--ignore-submodules=dirty'], { cwd })) === '';

/** From the top of the working tree. */
export const uncommittedIn = async (cwd: string): Promise<RawPath[]> =>
  (await gitFields(['status', '--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=dirty'], { cwd })).map(
    (line) => line.slice(3),
  );
