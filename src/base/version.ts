import { runProgram } from './program.js';

/** The oldest versions that Ralph is tested with. */
export const OLDEST = { git: '2.24', gh: '2.23' };

/** The number that `--version` prints, such as 2.39.5. A build from source may print none. */
export async function versionOf(program: string, cwd: string): Promise<string | undefined> {
  const { stdout } = await runProgram(program, ['--version'], { cwd, timeout: 30_000 });
  return /version (\d+(?:\.\d+)+)/.exec(stdout.toString())?.[1];
}

/** A version that is not known counts as new. */
export const isOlder = (version: string | undefined, than: string): boolean =>
  version !== undefined && version.localeCompare(than, 'en', { numeric: true }) < 0;
