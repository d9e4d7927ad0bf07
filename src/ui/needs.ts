// The tasks that need the person: which, why, and what to type about them.

import { oneLine } from '../base/text.js';
import { type Syntax, spell } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { requestOf, requestsOf } from '../loop/questions.js';
import { bareTitle, isLeft, nextTask, type TaskView, waitsFor } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import { indented } from './words.js';

export interface Need {
  task: TaskView;
  kind: 'blocked' | 'asking' | 'stuck' | 'waiting';
  /** The agent's question, or what went wrong. */
  why: string;
}

/** A command to type, and what it is for. */
export type Choice = [purpose: string, command: string];

const MOST_NEEDS = 10;

/** In the plan's order. A task that the loop will get to by itself needs nobody. */
export function needsOf(loop: Loop): Need[] {
  if (loop.status === 'completed') return [];
  const tasks = tasksOf(loop);
  const waiting = waitsFor(tasks);
  return tasks.filter(isLeft).flatMap((task) => needOf(loop, task, waiting(task)) ?? []);
}

export function needLines(loop: Loop, needs: Need[], syntax: Syntax): string[] {
  if (needs.length === 0) return [];
  const lines: string[] = [];
  for (const need of needs.slice(0, MOST_NEEDS)) {
    lines.push(`${nameOf(need)}: ${oneLine(need.why, 1000)}`);
    const command = changesCommand(loop, need.task);
    if (command) lines.push(`  Its changes are set aside: ${command}`);
  }
  if (needs.length > MOST_NEEDS) lines.push(`(${needs.length - MOST_NEEDS} more: ${spell(syntax, 'report', loop)})`);
  for (const [purpose, command] of choicesFor(loop, needs, syntax)) lines.push(`${purpose}: ${command}`);
  return ['Needs you:', ...indented(lines)];
}

export const nameOf = ({ task, kind }: Need): string =>
  `Task ${task.id}, "${oneLine(bareTitle(task), 80)}", is ${kind === 'asking' ? 'asking for approval' : kind}`;

export function changesCommand(loop: Loop, { key, status, work }: TaskView): string | undefined {
  // The last task to be blocked is still current, and its changes are still in the files.
  const isSetAside = status === 'parked' && work !== undefined && key !== loop.tasks.current;
  return isSetAside ? `ralph diff ${loop.id} ${work.name}` : undefined;
}

export function choicesFor(loop: Loop, needs: Need[], syntax: Syntax): Choice[] {
  // An id comes from the plan, and these lines are meant to be pasted into a shell.
  const idAmong = (some: Need[]) => (some.length === 1 && /^\w[\w.-]*$/.exec(some[0]?.task.id ?? '')?.[0]) || 'TASK';
  const ofKind = (wanted: Need['kind']) => needs.filter(({ kind }) => kind === wanted);
  const line = (verb: string, some: Need[]) => `${spell(syntax, verb, loop)} --task ${idAmong(some)}`;

  const [asking, blocked, stuck] = [ofKind('asking'), ofKind('blocked'), ofKind('stuck')];
  const choices: Choice[] = [];
  if (asking.length > 0) choices.push(['To allow it', line('approve', asking)], ['To refuse', line('reject', asking)]);
  if (blocked.length > 0) choices.push(['To answer', `${line('steer', blocked)} TEXT`]);
  else if (stuck.length > 0) choices.push(['To give a hint', `${line('steer', stuck)} TEXT`]);
  const id = idAmong(needs);
  return [...choices, [id === 'TASK' ? 'To give a task up' : 'To give it up', `${spell(syntax, 'skip', loop)} ${id}`]];
}
/** The loop's own explanation, unless it only lists the same questions as the needs. */
export function detailBeside(loop: Loop, needs: Need[]): string {
  const isAboutNeeds = loop.reason === 'blocked' || (loop.reason === 'approval' && !requestOf(loop));
  if (!isAboutNeeds || needs.length === 0 || nextTask(tasksOf(loop))) return loop.detail;
  const { signal } = loop.work;
  const hasOtherQuestion = signal.kind === 'blocked' && !needs.some(({ why }) => why === signal.text);
  return hasOtherQuestion ? loop.detail : '';
}

function needOf(loop: Loop, task: TaskView, waitsFor: TaskView[]): Need | undefined {
  const request = task.status === 'parked' && requestsOf(loop).find((each) => each.task === task.key);
  if (request) return { task, kind: 'asking', why: request.text };
  if (task.status === 'parked' && task.parked_as === 'blocked') return { task, kind: 'blocked', why: task.note };
  const skipped = waitsFor.find(({ status }) => status === 'skipped');
  if (skipped) {
    const why = `It needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`;
    return { task, kind: 'waiting', why };
  }
  const hasRunOut = loop.status === 'failed' || loop.reason === 'stalled' || loop.reason === 'blocked';
  const why = task.status === 'parked' ? task.note : task.why;
  return hasRunOut && why ? { task, kind: 'stuck', why } : undefined;
}
