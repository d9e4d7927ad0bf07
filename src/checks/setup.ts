// Prepares a new worktree: with the person's command, or else from the project's lockfiles.

import { Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import { furnishWorktree } from '../git/worktree.js';
import type { Loop } from '../loop/loop.js';
import { milliseconds } from '../loop/values.js';
import { alsoReading } from '../sandbox/policy.js';
import { installCommandOf } from './managers.js';
import { runUnrecorded } from './run.js';
import { siteOf } from './site.js';

/**
 * A failure is a refusal that shows the output, and the caller removes the worktree.
 * `origin` is the counterpart of its folder among the person's own files, for the command to copy ignored files from.
 */
export async function runSetup(loop: Loop, origin: string, signal: AbortSignal): Promise<void> {
  const { iteration_timeout } = loop.settings;
  await furnishWorktree(treeOf(loop.folder), treeOf(origin));
  const setup = await setupOf(loop);
  if (!setup) return;
  const site = siteOf(loop);
  const supervision = { timeout: milliseconds(iteration_timeout), signal };
  const env = { ...site.env, RALPH_ORIGIN: origin };
  const { passed, code, timedOut, output } = await runUnrecorded(
    { run: setup },
    { ...site, env, policy: alsoReading(site.policy, [origin]) },
    supervision,
  );
  if (signal.aborted) throw new Refusal('The setup of the new worktree was interrupted.');
  if (passed) return;
  const how = timedOut ? `ran past --iteration-timeout ${iteration_timeout}` : `failed (exit ${code})`;
  const lines = [
    `The setup of the new worktree ${how}: ${setup}`,
    output.trim(),
    loop.settings.setup
      ? 'Mend --setup, and try again.'
      : 'That command comes from the lockfile. Name another with --setup CMD.',
  ];
  throw new Refusal(lines.filter(Boolean).join('\n'));
}

export const setupOf = async ({ settings, folder }: Loop): Promise<string> =>
  settings.setup ?? installCommandOf(folder);
