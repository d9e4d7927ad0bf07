// The tasks that need the person: which, why, and what to type about them.

import { oneLine } from '../base/text.js';
import { type Syntax, spell } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import { bareTitle, isLeft, nextTask, type TaskView, waitsFor } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import { indented } from './words.js';

export interface Need {
  task: TaskView;
  kind: 'blocked' | 'stuck' | 'waiting';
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
  `Task ${task.id}, "${oneLine(bareTitle(task), 80)}", is ${kind}`;

export function changesCommand(loop: Loop, { key, status, work }: TaskView): string | undefined {
  // The last task to be blocked is still current, and its changes are still in the files.
  const isSetAside = status === 'parked' && work !== undefined && key !== loop.tasks.current;
  return isSetAside ? `ralph diff ${loop.id} ${work.name}` : undefined;
}

export function choicesFor(loop: Loop, needs: Need[], syntax: Syntax): Choice[] {
  const choices: Choice[] = [];
  const steer = `${spell(syntax, 'steer', loop)} TEXT`;
  if (needs.some(({ kind }) => kind === 'blocked')) choices.push(['To answer', steer]);
  else if (needs.some(({ kind }) => kind === 'stuck')) choices.push(['To give a hint', steer]);

  const skip = spell(syntax, 'skip', loop);
  const id = needs.length === 1 ? needs[0]?.task.id : undefined;
  // An id comes from the plan, and this line is meant to be pasted into a shell.
  if (id && /^\w[\w.-]*$/.test(id)) choices.push(['To give it up', `${skip} ${id}`]);
  else choices.push(['To give a task up', `${skip} TASK`]);
  return choices;
}

/** The loop's own explanation, unless it only lists the same questions as the needs. */
export function detailBeside(loop: Loop, needs: Need[]): string {
  if (loop.reason !== 'blocked' || needs.length === 0 || nextTask(tasksOf(loop))) return loop.detail;
  const { signal } = loop.work;
  const hasOtherQuestion = signal.kind === 'blocked' && !needs.some(({ why }) => why === signal.text);
  return hasOtherQuestion ? loop.detail : '';
}

function needOf(loop: Loop, task: TaskView, waitsFor: TaskView[]): Need | undefined {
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
