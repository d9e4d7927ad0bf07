// Commits work that has passed its gates, on the current branch.

import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { firstFew, quoted, usefulEnd } from '../base/text.js';
import { withHooks } from '../checks/site.js';
import { ensureAtRest } from '../git/branch.js';
import { commitChange, ensureIdentity } from '../git/commit.js';
import type { Running } from '../git/commit-files.js';
import { pathsBetween } from '../git/diff.js';
import type { RawPath } from '../git/run.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { Failed, GateContext, Judged, Preparation, Stage } from '../loop/gate.js';
import { pass, retry } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { asSpan } from '../store/activity.js';
import { CommitFilter } from './left-out.js';
import { Authors } from './whose.js';

export const stage: Stage = {
  options: ['commit'],
  slow: true,
  prepare,
  rules: () => ['Ralph commits the work once it passes, so you need not.'],
};

/** What a commit can come to besides a verdict: a hook has changed the work, which must then be checked again. */
export type Committed = Judged & { isReworked?: boolean };

/** `ownFiles` are the work's, such as its plan. With `amends`, it takes the place of the commit that it has just made. */
export async function commitWork(
  context: GateContext,
  message: string,
  ownFiles: RawPath[],
  amends = false,
): Promise<Committed> {
  const files = await context.snapshot();
  const { loop, start } = context;
  if (!files || !start) throw new Error('the files could not be compared with those at the start');

  context.ensureWanted();
  const filter = new CommitFilter(loop);
  const request = {
    from: start.tree,
    to: files.tree,
    head: start.head,
    message,
    // What else lies uncommitted in a worker's tree is the setup's, and a task's change to that must land with the rest.
    shared: loop.worker && ownFiles,
    staysOut: filter.staysOut,
    isAgents: new Authors(loop).hasStored,
  };
  const { leftOut, refusal } = await runningHooks(context, (running) =>
    commitChange(loop, { ...request, running: { ...running, amends } }),
  );
  const after = (await context.snapshot(true)) as Snapshot;
  const { last } = loop.work;
  if (last) context.remember({ work: { last: { ...last, snapshot: after } } });

  const shadow = shadowOf(loop);
  const work = new Set([
    ...(await pathsBetween(shadow, start.tree, files.tree)),
    ...(await pathsBetween(shadow, (context.start as Snapshot).tree, after.tree)),
  ]);
  const isReworked = (await pathsBetween(shadow, files.tree, after.tree)).some((path) => work.has(path));
  if (refusal) return { ...commitFailed(refusal), isReworked };

  // A plan that the person has not committed is their file, and its marks are no news.
  const mixed = leftOut.filter((file) => !ownFiles.map(readable).includes(file));
  const notices = [...filter.notices];
  if (mixed.length > 0) {
    notices.push(
      `Not committed, since the work in them is mixed with your own uncommitted edits: ${firstFew(mixed, 10).join(', ')}`,
    );
  }
  if (!amends) for (const notice of notices) context.tell(notice);
  const earlierHead = context.moment === 'claim' ? loop.work.base?.head : start.head;
  return {
    ...pass(after.head && after.head !== earlierHead ? after.head.slice(0, 7) : 'nothing to commit'),
    isReworked,
  };
}

/** Runs a git command that runs the project's hooks. It ends when the person steps in. */
export function runningHooks<T>(context: GateContext, run: (how: Running) => Promise<T>): Promise<T> {
  const { signal, onSpawn } = context.supervision(0);
  return asSpan(context.loop, 'check', () => withHooks(context.loop, (how) => run({ ...how, signal, onSpawn })));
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
