// Runs a loop's checks on what is about to land.

import { join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { recordsOf } from '../../base/locate.js';
import { hiddenFolderOf } from '../../base/private-folder.js';
import { catchingShutdown } from '../../base/process.js';
import { inCopy } from '../../checks/copy.js';
import { runCheck } from '../../checks/run.js';
import { type Site, siteOf } from '../../checks/site.js';
import { observe } from '../../engine/end-iteration.js';
import { reveal, withHiddenFiles } from '../../gates/hidden/store.js';
import { changesBetween } from '../../git/diff.js';
import { shadowOf } from '../../git/shadow.js';
import { treeWith } from '../../git/trees.js';
import type { Loop } from '../../loop/loop.js';
import { milliseconds } from '../../loop/values.js';

interface Result {
  branch: string;
  /** The worktree's own commit, and its merge with the branch. */
  tip: string;
  commit: string;
}

const LOG = 'land.log';

/** Returns how many have passed, and refuses unless all have. */
export async function checkResult(loop: Loop, result: Result): Promise<number> {
  const { verify, hidden_check, verify_timeout } = loop.settings;
  const checks = [
    ...verify.map((check) => ({ check, name: `The check "${check.run}"`, log: recordsOf(loop, LOG) })),
    ...hidden_check.map((reference) => ({
      check: { run: reveal(loop, reference) },
      name: 'A hidden check',
      log: join(hiddenFolderOf(loop), LOG),
    })),
  ];
  if (checks.length === 0) return 0;

  const runAll = async (site: Site, signal: AbortSignal) => {
    const supervision = () => ({ timeout: milliseconds(verify_timeout), signal });
    for (const { check, name, log } of checks) {
      const itsSite = verify.includes(check) ? site : withHiddenFiles(site, check.run);
      const { passed, timedOut, output } = await runCheck(check, { ...itsSite, log, supervision });
      if (signal.aborted) throw new Refusal(`Interrupted, and ${result.branch} is as it was.`);
      const what = timedOut ? `timed out after ${verify_timeout}` : 'fails';
      if (!passed) throw refusalOf(loop, result, `${name} ${what} on the merged result. See ${log}\n${output}`);
    }
  };
  await catchingShutdown((signal) => onResult(loop, result, (site) => runAll(site, signal)));
  return checks.length;
}

/** The worktree is the result unless the branch has moved. A hidden check must leave no trace there for the agent. */
async function onResult(loop: Loop, { tip, commit }: Result, work: (site: Site) => Promise<void>): Promise<void> {
  if (commit === tip && loop.settings.hidden_check.length === 0) return work(siteOf(loop));
  const shadow = shadowOf(loop);
  const { snapshot } = await observe(loop, true);
  // Starting from the worktree's files keeps what --setup has made.
  const tree = await treeWith(shadow, snapshot?.tree ?? tip, await changesBetween(shadow, tip, commit, false));
  return inCopy(loop, { tree, head: commit }, work);
}

function refusalOf({ id, folder }: Loop, { branch, tip, commit }: Result, failure: string): Refusal {
  const mend = commit === tip ? `Mend it in ${folder}` : `In ${folder}, type git merge ${branch} and mend it`;
  return new Refusal(
    `Not landed, and ${branch} is as it was. ${failure.trim()}\n${mend}. Then, here: ralph land ${id}`,
  );
}
