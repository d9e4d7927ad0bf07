import { TestRunner } from 'vitest';
import { howToInstall, locateProgram } from '../../tools/programs.mjs';

/**
 * Call inside a test, or in a function that it calls, with a name from tools/programs.mjs: `needs('tmux')`.
 * It returns the program's path. If the program is missing, the test is left out and `npm test` says why; in CI it fails.
 * A sandbox has every program that is not pinned on its PATH.
 */
export function needs(name) {
  const path = locateProgram(name);
  if (path) return path;
  leaveOut(`${name} is missing and could not be installed. To get it, ${howToInstall(name)}.`);
}

/** Leaves the current test out for this reason, or in CI fails it. */
export function leaveOut(reason) {
  if (process.env.CI && !['0', 'false'].includes(process.env.CI)) throw new Error(reason);
  const test = TestRunner.getCurrentTest();
  test.meta.leftOutBecause = reason;
  test.context.skip(reason);
}
