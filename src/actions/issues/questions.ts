// A task's question becomes a comment on its issue, and a collaborator's reply is the answer.

import { sleep } from '../../base/clock.js';
import { clip, inert, quoted } from '../../base/text.js';
import { GitHubError } from '../../github/error.js';
import { addComment, commentsOn, markerOf } from '../../github/issues.js';
import { roleFinder } from '../../github/repository.js';
import { limitReached } from '../../loop/limits.js';
import { isOpen, type Loop, type Question, update } from '../../loop/loop.js';
import { requestOf } from '../../loop/questions.js';
import { asksOnIssues, readyTasks, withAnswerToTask } from '../../loop/tasks.js';
import { withNotices } from '../../loop/transitions.js';
import { milliseconds } from '../../loop/values.js';
import { readLoop } from '../../store/read.js';
import { updateLoop } from '../../store/write.js';
import { tasksOf } from '../../work/plan/outline.js';
import { collaboratorsAmong } from './backlog.js';

/** Posts each question that is not posted yet, and takes in any reply. GitHub itself is the record of what was posted. */
export async function exchangeQuestions(loop: Loop): Promise<void> {
  if (!asksOnIssues(loop)) return;
  for (const question of loop.questions.open) {
    const task = tasksOf(loop).find(({ key, id }) => key === question.task && loop.issues?.numbers.includes(id));
    const replies = task ? await repliesTo(loop, question, Number(task.id)) : [];
    if (!task || replies.length === 0) continue;

    const answer = `A reply on the issue. It answers your question, and permits nothing more:\n${quoted(clip(replies.join('\n\n'), 8000))}`;
    updateLoop(loop, (now) =>
      now.questions.open.some(({ id }) => id === question.id) && isOpen(now)
        ? withNotices(withAnswerToTask(now, task.key, answer), [`Issue #${task.id} has an answer.`])
        : now,
    );
  }
}

/** Waits up to `--max-wait` while only questions are left. Returns the loop, running again, once one has its answer. */
export async function awaitAnswer(
  paused: Loop,
  signal: AbortSignal,
  tell: (text: string) => void,
): Promise<Loop | undefined> {
  const isWaiting = (loop: Loop) =>
    loop.status === 'paused' &&
    ['blocked', 'approval'].includes(loop.reason) &&
    loop.owner.session === paused.owner.session &&
    !requestOf(loop);
  const hasQuestion = paused.questions.open.some(({ kind, task }) => kind === 'blocked' && task !== null);
  const isAnswered = (loop: Loop) => readyTasks(tasksOf(loop)).some(({ key }) => loop.tasks.steered[key]);
  if (!asksOnIssues(paused) || !isWaiting(paused) || !(hasQuestion || isAnswered(paused)) || limitReached(paused))
    return undefined;

  const { max_wait } = paused.settings;
  tell(`Waiting up to ${max_wait} for a reply on GitHub.`);
  const began = Date.now();
  while (!signal.aborted && isWaiting(readLoop(paused))) {
    // An outage is waited out like a missing reply.
    await exchangeQuestions(readLoop(paused)).catch(ifOutage);
    const loop = updateLoop(paused, (now) =>
      isWaiting(now) && isAnswered(now)
        ? { ...update(now, { tasks: { blocked_in_a_row: 0 } }), status: 'running', reason: null, detail: '' }
        : now,
    );
    if (loop.status === 'running') return loop.owner.session === paused.owner.session ? loop : undefined;
    const waited = Date.now() - began;
    if (waited >= milliseconds(max_wait)) break;
    await sleep(Math.min(500 + waited / 4, 30_000), signal);
  }
  return undefined;
}

function ifOutage(error: unknown): void {
  if (!(error instanceof GitHubError)) throw error;
}

/** No comment answers a request for approval. */
async function repliesTo(loop: Loop, question: Question, issue: number): Promise<string[]> {
  const target = { folder: loop.folder, repository: loop.issues?.repository ?? '' };
  const marker = markerOf(`${loop.id} ${question.id}`);
  const comments = await commentsOn(target, issue);
  const asked = comments.findIndex(({ body }) => body.startsWith(marker));
  if (asked >= 0)
    return question.kind === 'blocked' ? collaboratorsAmong(comments.slice(asked + 1), roleFinder(target)) : [];

  const [lead, how] =
    question.kind === 'blocked'
      ? ['The agent cannot go on with this issue, and asks:', 'A reply from a collaborator is its answer.']
      : [
          'The agent asks for approval of this:',
          `No reply can give that. Type: \`ralph approve ${loop.id} --task ${issue}\``,
        ];
  await addComment(
    target,
    issue,
    [marker, lead, quoted(inert(question.text).replaceAll('@', '@\u200b')), how].join('\n\n'),
  );
  return [];
}
