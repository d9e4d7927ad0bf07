// What a folder holds that a new worktree of its repository does not get.
import { gitFields, readable } from './run.js';

const SUBMODULE = /^160000 \S+ \d\t(.*)$/s;

/** Paths are from `cwd`. `others` are untracked or ignored, and a folder that is so as a whole is named once. */
export async function notCheckedOut(cwd: string): Promise<{ others: string[]; submodules: string[] }> {
  const [others, tracked] = await Promise.all([
    gitFields(['ls-files', '-z', '--others', '--directory'], { cwd }),
    gitFields(['ls-files', '-z', '--stage'], { cwd }),
  ]);
  const submodules = tracked.flatMap((entry) => SUBMODULE.exec(entry)?.[1] ?? []);
  return { others: others.map(readable), submodules: submodules.map(readable) };
}
