// What becomes of a task: it is kept, it goes on, or it is parked so that another can have its turn. All of it is pure.

import { bullets, clipMiddle, firstFew, oneLine, plural } from '../../base/text.js';
import type { Claim, Judged } from '../../loop/gate.js';
import { isUnderWay } from '../../loop/lanes.js';
import { hasStalled, limitReached } from '../../loop/limits.js';
import { hasRunner, type Loop, type TaskRecord, update } from '../../loop/loop.js';
import type { Ending, Outcome, SetAside } from '../../loop/outcome.js';
import {
  bareTitle,
  currentTask,
  isLeft,
  nextTask,
  readyTasks,
  type TaskView,
  taskChanges,
  waitsFor,
  withTask,
} from '../../loop/tasks.js';
import { rejectionOf, usualOutcome } from '../decide.js';

export interface PlanState {
  loop: Loop;
  /** Missing while the agent has damaged the plan, which it must mend before any other task is begun. */
  tasks: TaskView[] | undefined;
}

type GoOn = Extract<Ending, { kind: 'go-on' }>;
type Ask = Extract<Ending, { kind: 'ask' }>;

/** So many blocked tasks in a row suggest a cause that they share, such as a login that has run out. */
const MOST_BLOCKED = 3;

export function decide({ loop, tasks }: PlanState, claim: Claim, verdict: Judged): Outcome {
  const usual = usualOutcome(loop, claim, verdict);
  if (!tasks) return usual;
  if (usual.kind === 'keep' && claim.kind === 'task') {
    const after = tasks.map((task): TaskView => (usual.tasks.includes(task.key) ? { ...task, status: 'done' } : task));
    const feedback = [doneNote(claim.tasks, verdict.kind === 'pass' && verdict.isExcused === true)];
    return { ...usual, next: unlessNoneIsReady(after, { kind: 'go-on', feedback }) };
  }
  const task = currentTask(loop, tasks);
  if (usual.kind === 'ask' && usual.question.kind === 'blocked' && task) return afterBlock(loop, tasks, task, usual);
  if (usual.kind === 'ask' && claim.kind === 'question' && task) return afterRequest(loop, tasks, task, usual);
  if (usual.kind !== 'go-on') return usual;
  if (!task) return unlessNoneIsReady(tasks, usual);
  return afterAttempt(loop, tasks, task, usual, rejectionOf(claim, verdict)?.detail);
}

/** Each question, and the tasks that wait for a skipped one, since only the person can get those going. */
export function whatIsLeft(tasks: TaskView[]): string {
  const waiting = waitsFor(tasks);
  const lines = tasks.filter(isLeft).flatMap((task) => {
    const name = `Task ${task.id}, "${oneLine(bareTitle(task), 80)}"`;
    if (task.status === 'parked' && task.parked_as === 'blocked') return `${name}: ${oneLine(task.note, 1000)}`;
    const skipped = waiting(task).find(({ status }) => status === 'skipped');
    return skipped
      ? `${name} needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`
      : [];
  });
  return `The agent is blocked:\n${bullets(lines, 20)}`;
}

function doneNote(tasks: TaskView[], isExcused: boolean): string {
  const titles = firstFew(
    tasks.map(({ title }) => `"${oneLine(title)}"`),
    5,
  ).join(', ');
  return `Done and kept: ${titles}.${isExcused ? ' A check fails, which was not held against that work.' : ''}`;
}

function afterBlock(loop: Loop, tasks: TaskView[], task: TaskView, ask: Ask): Outcome {
  const { text } = ask.question;
  const marked = task.marks?.count ?? 0;
  const record = { status: 'parked', parked_as: 'blocked', note: text, failure: text, marked } as const;
  const inARow = loop.tasks.blocked_in_a_row + 1;
  const blocked = update(withTask(loop, task.key, record), { tasks: { blocked_in_a_row: inARow } });
  const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
  const next = nextTask(after);
  if (next && inARow < MOST_BLOCKED) return { ...park(blocked, task, next), question: ask.question };

  // Its files stay as they are, and a resume goes on with it.
  const lead = next ? `${inARow} tasks in a row are blocked, which suggests a shared cause.\n` : '';
  const isAlone = after.filter(isLeft).length === 1;
  return { ...ask, detail: isAlone ? ask.detail : lead + whatIsLeft(after), changes: taskChanges(blocked) };
}

/** A request for approval holds up only its own task. */
function afterRequest(loop: Loop, tasks: TaskView[], task: TaskView, ask: Ask): Outcome {
  const record = {
    status: 'parked',
    parked_as: 'blocked',
    note: `It asks for approval: ${ask.question.text}`,
    failure: ask.question.text,
  } as const;
  const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
  const next = nextTask(after);
  const hasOthers = after.some(({ key, status }) => key !== task.key && (status === 'parked' || isUnderWay(loop, key)));
  if (!next && !hasOthers) return ask;

  const parked = park(withTask(loop, task.key, record), task, next);
  const ending = loop.worker ? parked.next : unlessNoneIsReady(after, parked.next as GoOn);
  return { ...parked, question: ask.question, next: { ...ending, changes: parked.next.changes } };
}

function afterAttempt(loop: Loop, tasks: TaskView[], task: TaskView, goOn: GoOn, rejection?: string): Outcome {
  const marked = task.marks?.count ?? 0;
  // A mark that the gates have turned down is no progress.
  const hasMoved = marked > task.marked && rejection === undefined;
  const idle = hasMoved ? 0 : task.idle + 1;
  const failure = rejection === undefined ? task.failure : clipMiddle(goOn.feedback.join('\n'), 1500);
  const why = rejection === undefined ? task.why : oneLine(rejection, 200);
  const tried = withTask(loop, task.key, { idle, marked: Math.max(marked, task.marked), failure, why });

  const { attempts, escalate } = loop.settings;
  if (escalate && !task.escalated && attempts > 0 && idle >= attempts && hasRunner(loop))
    return escalation(tried, task, goOn);
  const next = readyTasks(tasks).find((other) => other !== task);
  const isStuck = attempts > 0 && idle >= attempts && next !== undefined && !limitReached(loop);
  // A task that was parked before does not leave its failed try in the files when the loop stops.
  const isLastTry = task.parked_as === 'stuck' && (limitReached(loop) !== undefined || hasStalled(loop));
  if (!isStuck && !isLastTry) return { ...goOn, changes: taskChanges(tried) };

  const note = `Not done after ${plural(task.iterations, 'iteration')}${why ? `: ${why}` : '.'}`;
  const stuck = withTask(tried, task.key, { status: 'parked', parked_as: 'stuck', note });
  return park(update(stuck, { tasks: { blocked_in_a_row: 0 } }), task, next);
}

/** The work stays in the files, and the stronger agent has attempts of its own. */
function escalation(loop: Loop, task: TaskView, goOn: GoOn): Outcome {
  const escalated = withTask(loop, task.key, { escalated: true, idle: 0 });
  const news = `Another agent has not finished this task in ${plural(task.iterations, 'iteration')}, and you take it over. Its changes are in the files: keep what is right.`;
  const notice = `Task ${task.id} has used up its attempts, and goes to ${loop.settings.escalate}.`;
  const changes = {
    ...taskChanges(escalated),
    work: { unchanged: 0 },
    messages: { notices: [...loop.messages.notices, notice] },
  };
  return { ...goOn, feedback: [news, ...goOn.feedback], changes };
}

function park(loop: Loop, task: TaskView, next: TaskView | undefined): SetAside {
  const { note } = loop.tasks.records[task.key] as TaskRecord;
  // Only a task that has not had its turn starts the stall count afresh. Stuck ones must not take turns for ever.
  const unchanged = next?.status === 'open' ? 0 : loop.work.unchanged;
  const changes = { ...taskChanges(update(loop, { tasks: { current: null } })), work: { unchanged } };
  const notice = `Parked task ${task.id}, "${oneLine(bareTitle(task), 80)}": ${oneLine(note, 300)}`;
  return { kind: 'set-aside', notice, task: task.key, next: { kind: 'go-on', feedback: [], changes } };
}

function unlessNoneIsReady(tasks: TaskView[], goOn: GoOn): Ending {
  if (nextTask(tasks) || !tasks.some(isLeft)) return goOn;
  return { kind: 'pause', reason: 'blocked', detail: whatIsLeft(tasks), feedback: [] };
}
