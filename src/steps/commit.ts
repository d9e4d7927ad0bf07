// Commits work that has passed its gates, on the current branch.

import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { namesIn, repositoryOf } from '../base/locate.js';
import { firstFew, inert, oneLine, quoted, usefulEnd } from '../base/text.js';
import { withHooks } from '../checks/site.js';
import { ensureAtRest } from '../git/branch.js';
import { commitChange, ensureCanSign, ensureIdentity, recentSubjects } from '../git/commit.js';
import type { Running } from '../git/commit-files.js';
import { pathsBetween } from '../git/diff.js';
import { hooksFolderOf, type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { type Failed, fail, type GateContext, type Judged, type Preparation, pass, type Stage } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { asOpenFlag, hiddenPathsIn } from '../sandbox/openings.js';
import { asSpan } from '../store/activity.js';
import { gateState } from '../store/gate-state.js';
import { CommitFilter } from './left-out.js';
import { Authors } from './whose.js';

export const stage: Stage = {
  options: ['commit'],
  slow: true,
  prepare,
  rules,
};

/** The subjects of the last commits before the loop began. */
const state = gateState('commit', (z) => z.object({ subjects: z.array(z.string()) }), { subjects: [] as string[] });

/** Git's own words for what only the person can mend. */
const BEYOND_THE_AGENT =
  /^(?:error: (?:gpg failed|.*Couldn't (?:load|sign))|fatal: (?:failed to write commit object|cannot lock ref|unable to auto-detect email))|No space left on device/m;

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
  if (refusal && BEYOND_THE_AGENT.test(refusal)) {
    const detail = `Git cannot commit: ${oneLine(usefulEnd(refusal), 400)} Mend that, and resume.`;
    return { kind: 'pause', reason: 'gate-error', detail };
  }
  const hidden = refusal ? await hiddenFromHooks(loop, refusal) : [];
  if (hidden.length > 0) {
    const detail = `A git hook needs a file that the sandbox hides. Resume with ${hidden.slice(0, 3).map(asOpenFlag).join(' ')}`;
    return { kind: 'pause', reason: 'gate-error', detail };
  }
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

/** The files that a hook has missed because of the sandbox. The hook may itself be a link to one. */
async function hiddenFromHooks(loop: Loop, refusal: string): Promise<string[]> {
  if (!loop.sandbox || !/No such file|not found|cannot open/i.test(refusal)) return [];
  const folder = await hooksFolderOf(loop.folder);
  const named = namesIn(folder)
    .map((name) => join(folder, name))
    .filter((hook) => refusal.includes(hook) && existsSync(hook));
  const linked = named.filter((hook) => lstatSync(hook).isSymbolicLink()).map((hook) => realpathSync(hook));
  return hiddenPathsIn(loop, [refusal, ...linked].join('\n'));
}

/** Runs a git command that runs the project's hooks. It ends when the person steps in. */
export function runningHooks<T>(context: GateContext, run: (how: Running) => Promise<T>): Promise<T> {
  const { signal, onSpawn } = context.supervision(0);
  return asSpan(context.loop, 'check', () => withHooks(context.loop, (how) => run({ ...how, signal, onSpawn })));
}

export function commitFailed(printed: string): Failed {
  const output = usefulEnd(printed);
  const lines = output.split('\n').filter((line) => line.trim() && !line.startsWith('husky - '));
  const reason = oneLine(lines.find((line) => /[✖✗×]|error|fail|must|may not/i.test(line)) ?? lines.at(-1) ?? '', 120);
  const feedback = `Not done: the work could not be committed. Fix the cause. If it is the message, give another in <commit>message</commit>.\n${quoted(output)}`;
  return { ...fail(reason ? `the commit failed: ${reason}` : 'the commit failed', feedback), output };
}

function rules(loop: Loop): string[] {
  const { subjects } = state.of(loop);
  const style =
    subjects.length > 0
      ? ` Follow the style of this repository's recent subjects:\n${quoted(subjects.join('\n'))}`
      : '';
  return [
    `Ralph commits the work once it passes, so you need not. Word that commit in your final reply, as <commit>message</commit>.${style}`,
  ];
}

async function prepare(loop: Loop): Promise<Preparation> {
  const repository = repositoryOf(loop.folder);
  if (!repository || !loop.work.base) throw new Refusal('--commit needs a git repository. Run git init first.');
  await ensureAtRest(repository);
  await ensureIdentity(loop.folder);
  await ensureCanSign(loop.folder);
  const subjects = (await recentSubjects(loop.folder)).map((subject) => oneLine(inert(subject), 100));
  return { changes: state.set(loop, { subjects }) };
}
