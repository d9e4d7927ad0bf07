// With no check named or configured, a sandboxed run takes the project's own. Any other start is shown them.

import { missingProgram } from '../checks/missing.js';
import { proposeChecks } from '../checks/proposals.js';
import { canClaim } from '../loop/claims.js';
import type { Draft } from './draft.js';

export interface OwnChecks {
  /** Those that the loop takes. */
  taken: string[];
  notices: string[];
}

export async function ownChecksFor({ loop, origins }: Draft, isSandboxedRun: boolean): Promise<OwnChecks> {
  if (origins.verify || loop.settings.write_plan) return { taken: [], notices: [] };
  const usable: string[] = [];
  for (const command of await proposeChecks(loop.folder)) {
    if (!(await missingProgram(command, loop.folder))) usable.push(command);
  }
  if (usable.length === 0) return { taken: [], notices: [] };

  // With no promise, passing checks would end a loop that was asked to run on.
  const wouldEndIt = !canClaim(loop.settings);
  if (isSandboxedRun && !wouldEndIt) {
    const notice =
      "With no check named, it takes the project's own. One that fails now must get no worse. --no-verify leaves them out.";
    return { taken: usable, notices: [notice] };
  }
  const flags = usable.map((command) => `--verify "${command}"`).join(' ');
  return { taken: [], notices: wouldEndIt ? [] : [`To hold the work to this project's own checks, add: ${flags}`] };
}
