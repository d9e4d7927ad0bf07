// Runs the person's command that prepares a new worktree.
import { Refusal } from '../base/errors.js';
import type { Settings } from '../loop/options.js';
import { milliseconds } from '../loop/values.js';
import { runUnrecorded } from './run.js';

export interface NewWorktree {
  folder: string;
  /** Its counterpart among the person's own files. The command gets it as RALPH_ORIGIN, to copy ignored files from. */
  origin: string;
  env?: NodeJS.ProcessEnv;
}

/** Does nothing without --setup. A failure is a refusal that shows the output, and the caller removes the worktree. */
export async function runSetup(
  settings: Settings,
  { folder, origin, env }: NewWorktree,
  signal: AbortSignal,
): Promise<void> {
  const { setup, iteration_timeout } = settings;
  if (!setup) return;
  const site = { folder, env: { ...env, RALPH_ORIGIN: origin } };
  const supervision = { timeout: milliseconds(iteration_timeout), signal };
  const { passed, code, timedOut, output } = await runUnrecorded({ run: setup }, site, supervision);
  if (signal.aborted) throw new Refusal('The setup of the new worktree was interrupted.');
  if (passed) return;
  const how = timedOut ? `ran past --iteration-timeout ${iteration_timeout}` : `failed (exit ${code})`;
  const lines = [`The setup of the new worktree ${how}: ${setup}`, output.trim(), 'Mend --setup, and try again.'];
  throw new Refusal(lines.filter(Boolean).join('\n'));
}
