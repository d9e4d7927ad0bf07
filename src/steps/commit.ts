// Commits work that has passed its gates, on the current branch.

import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { firstFew, quoted, usefulEnd } from '../base/text.js';
import { ensureAtRest } from '../git/branch.js';
import { commitChange, ensureIdentity } from '../git/commit.js';
import type { RawPath } from '../git/run.js';
import { readable } from '../git/run.js';
import type { Failed, GateContext, Judged, Preparation, Stage } from '../loop/gate.js';
import { pass, retry } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';

export const stage: Stage = {
  options: ['commit'],
  slow: true,
  prepare,
  rules: () => ['Ralph commits the work once it passes, so you need not.'],
};

/** `ownFiles` are the work's, such as its plan. */
export async function commitWork(context: GateContext, message: string, ownFiles: RawPath[]): Promise<Judged> {
  const { loop, start } = context;
  const files = await context.snapshot();
  if (!files || !start) throw new Error('the files could not be compared with those at the start');
  context.ensureWanted();
  // What else lies uncommitted in a worker's tree is the setup's, and a task's change to that must land with the rest.
  const shared = loop.worker && ownFiles;
  const { leftOut, refusal } = await commitChange(loop, {
    from: start.tree,
    to: files.tree,
    head: start.head,
    message,
    shared,
  });
  // The repository's hooks may have changed files.
  const after = await context.snapshot(true);
  // If the loop is stopped before the task is kept, a resume must not take this commit for the person's.
  const { last } = loop.work;
  if (last) context.remember({ work: { last: { ...last, snapshot: after } } });
  if (refusal) return commitFailed(refusal);
  // The final claim must hold for the final files. After a task, the next claim's gates see what a hook has changed.
  if (after?.tree !== files.tree && context.moment === 'claim') {
    return retry(
      'a git hook changed files',
      'A git hook changed files as the work was committed. Look them over, then finish again.',
    );
  }
  // A plan that the person has not committed is their file, and its marks are no news.
  const mixed = leftOut.filter((file) => !ownFiles.map(readable).includes(file));
  if (mixed.length > 0) {
    context.tell(
      `Not committed, since the work in them is mixed with your own uncommitted edits: ${firstFew(mixed, 10).join(', ')}`,
    );
  }
  const earlierHead = context.moment === 'claim' ? loop.work.base?.head : start.head;
  return pass(after?.head && after.head !== earlierHead ? after.head.slice(0, 7) : 'nothing to commit');
}

export function commitFailed(printed: string): Failed {
  const output = usefulEnd(printed);
  return {
    ...retry('the commit failed', `Not done: the work could not be committed. Fix the cause:\n${quoted(output)}`),
    output,
  };
}

async function prepare(loop: Loop): Promise<Preparation> {
  const repository = repositoryOf(loop.folder);
  if (!repository || !loop.work.base) throw new Refusal('--commit needs a git repository. Run git init first.');
  await ensureAtRest(repository);
  await ensureIdentity(loop.folder);
  return {};
}
