// Work that has passed its other gates is committed on the current branch.

import { Refusal } from '../base/errors.js';
import { repositoryOf } from '../base/locate.js';
import { firstFew, inert, oneLine, quoted, usefulEnd } from '../base/text.js';
import { ensureAtRest } from '../git/unfinished.js';
import { type Gate, type GateContext, type GateResult, type Preparation, pass, retry } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { claimedTasks, type TaskView } from '../loop/tasks.js';
import { planFilesOf } from './claim.js';
import { tasksOf } from './plan/outline.js';

export const gate: Gate = { when: ['task', 'try', 'claim'], options: ['commit'], slow: true, prepare, rules, judge };

const LONGEST_SUBJECT = 72;

async function prepare(loop: Loop): Promise<Preparation> {
  const repository = repositoryOf(loop.folder);
  if (!repository || !loop.work.base) throw new Refusal('--commit needs a git repository. Run git init first.');
  await ensureAtRest(repository);
  await (await import('../git/commit.js')).ensureIdentity(loop.folder);
  return {};
}

function rules(): string[] {
  return ['Ralph commits the work once it passes, so you need not.'];
}

async function judge(context: GateContext): Promise<GateResult> {
  const { loop, start } = context;
  const tasks = claimedTasks(loop, tasksOf(loop));
  // What is left at the end of a delivery, such as a merge, is for the pull request to commit.
  if (context.moment === 'claim' && tasks.length === 0 && loop.settings.deliver !== 'edit-only') return pass('');
  const files = await context.snapshot();
  if (!files || !start) throw new Error('the files could not be compared with those at the start');

  const { commitChange } = await import('../git/commit.js');
  context.ensureWanted();
  const message =
    context.moment === 'try' ? (await import('./score/words.js')).gainMessage(loop) : commitMessage(loop, tasks);
  // What else lies uncommitted in a worker's tree is the setup's, and a task's change to that must land with the rest.
  const shared = loop.worker && planFilesOf(loop);
  const change = { from: start.tree, to: files.tree, head: start.head, message, shared };
  const { leftOut, refusal } = await commitChange(loop, change);
  // The repository's hooks may have changed files.
  const after = await context.snapshot(true);
  // If the loop is stopped before the task is kept, a resume must not take this commit for the person's.
  const { last } = loop.work;
  if (last) context.remember({ work: { last: { ...last, snapshot: after } } });
  if (refusal) return commitFailed(refusal);
  // The final claim must hold for the final files. After a task, the next one's gates see what a hook has changed.
  if (after?.tree !== files.tree && context.moment === 'claim') {
    return retry(
      'a git hook changed files',
      'A git hook changed files as the work was committed. Look them over, then finish again.',
    );
  }
  tellOfLeftOut(context, leftOut);
  return pass(after?.head && after.head !== start.head ? after.head.slice(0, 7) : 'nothing to commit');
}

export const commitFailed = (output: string): GateResult =>
  retry('the commit failed', `Not done: the work could not be committed. Fix the cause:\n${quoted(usefulEnd(output))}`);

/** A plan that the person has not committed is their file, and its marks are no news. */
function tellOfLeftOut(context: GateContext, leftOut: string[]): void {
  const { plan } = context.loop.settings;
  const files = leftOut.filter((file) => !plan || !`/${file}`.endsWith(`/${plan}`));
  if (files.length === 0) return;
  context.tell(
    `Not committed, since the work in them is mixed with your own uncommitted edits: ${firstFew(files, 10).join(', ')}`,
  );
}

export function commitMessage(loop: Loop, tasks: TaskView[]): string {
  const titles = tasks.map(({ title }) => title);
  const whole = loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '';
  const subject = oneLine(inert(titles.join('; ') || whole).replace(/^#+ /, ''), LONGEST_SUBJECT);
  const lines = tasks.map(({ id, title }) => `Task ${id}: ${oneLine(inert(title), 300)}`);
  return `${subject}\n\n${[...lines, `Ralph loop ${loop.id}, iteration ${loop.iteration}.`].join('\n')}\n`;
}
