// With no check named or configured, a sandboxed run takes the project's own. Any other start is shown them.

import { missingProgram } from '../checks/missing.js';
import { proposeChecks, unfitScriptsOf } from '../checks/proposals.js';
import { canClaim } from '../loop/claims.js';
import type { Draft } from './draft.js';

export interface OwnChecks {
  /** Those that the loop takes. */
  taken: string[];
  notices: string[];
}

const TAKEN =
  "With no check named, it takes the project's own. One that fails now must get no worse. --no-verify leaves them out.";

/** A Python project does not say what runs its tests, so these are guesses. Any other missing program stops the start. */
const GUESSED = /(?:^|[ /])(?:pytest|ruff check \.|mypy \.)$/;

export async function ownChecksFor({ loop, origins }: Draft, isSandboxedRun: boolean): Promise<OwnChecks> {
  // With no promise, passing checks would end a loop that was asked to run on.
  if (origins.verify || loop.settings.write_plan || !canClaim(loop.settings)) return { taken: [], notices: [] };
  const usable: string[] = [];
  const leftOut = unfitScriptsOf(loop.folder).map((name) => `the script ${name}, which rewrites files or never ends`);
  for (const command of await proposeChecks(loop.folder)) {
    const missing = await missingProgram(command, loop.folder);
    if (!missing || (isSandboxedRun && !GUESSED.test(command))) usable.push(command);
    else leftOut.push(`${command}, since ${missing.name} was not found`);
  }

  if (!isSandboxedRun) {
    const flags = usable.map((command) => `--verify "${command}"`).join(' ');
    return { taken: [], notices: flags ? [`To hold the work to this project's own checks, add: ${flags}`] : [] };
  }
  const notices = usable.length > 0 ? [TAKEN] : [];
  if (leftOut.length > 0) notices.push(`Not taken as a check: ${leftOut.join('; ')}. Name checks with --verify CMD.`);
  return { taken: usable, notices };
}
