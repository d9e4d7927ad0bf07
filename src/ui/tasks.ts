// The tasks of a plan at a terminal: counted in a sentence, and a line for each.

import { columns } from '../base/columns.js';
import { oneLine } from '../base/text.js';
import { PROOFS, type Proof, proofOfTask } from '../guard/proof.js';
import { shownWords } from '../guard/proof-words.js';
import { isUnderWay } from '../loop/lanes.js';
import type { Loop } from '../loop/loop.js';
import { bareTitle, isLeft, type TaskView, waitsFor } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import type { Need } from './needs.js';
import { costOf } from './words.js';

/** As in "9 done: 6 checked, 3 unbroken. 1 needs you." Empty for a loop that has no plan. */
export function tallyOf(loop: Loop, needs: Need[]): string {
  const tasks = taskReports(loop);
  if (tasks.length === 0) return '';
  const count = (wanted: TaskReport['status']) => tasks.filter(({ status }) => status === wanted).length;
  const left = tasks.length - count('done') - count('skipped') - needs.length;
  const proofs = PROOFS.flatMap((proof) => {
    const { length } = tasks.filter((task) => task.proof === proof);
    return length > 0 ? `${length} ${proof}` : [];
  });
  const parts: string[] = [];
  if (needs.length > 0) parts.push(`${needs.length} ${needs.length === 1 ? 'needs' : 'need'} you`);
  if (left > 0) parts.push(`${left} left`);
  if (count('skipped') > 0) parts.push(`${count('skipped')} skipped`);
  const done = `${count('done')} done`;
  // With nothing that checks the work, a count of verdicts would tell nothing.
  if (tasks.every(({ proof }) => !proof || proof === 'unchecked')) return `${[done, ...parts].join(', ')}.`;
  return `${done}: ${proofs.join(', ')}.${parts.length > 0 ? ` ${parts.join(', ')}.` : ''}`;
}

/** With more tasks than `most`, a last line says how many are left out, and that `whereElse` shows them. */
export function taskLines(loop: Loop, most: number, whereElse: string): string[] {
  const tasks = taskReports(loop);
  if (tasks.length === 0) return [];
  const shown = mostTelling(tasks, most);
  const notes = new Map(tasksOf(loop).map(({ id, shown }) => [id, shownWords(shown, 1)]));
  const namesAgents = loop.settings.escalate !== null || new Set(tasks.flatMap(({ agent }) => agent ?? [])).size > 1;
  const rows = [
    ['TASK', 'RESULT', 'ITER', 'COST', 'AGENT', 'TITLE'],
    ...shown.map((task) => cellsOf(task, notes.get(task.id) ?? '')),
  ];
  const lines = columns(namesAgents ? rows : rows.map((row) => row.toSpliced(4, 1)), '  ');
  if (shown.length < tasks.length) lines.push(`  (${tasks.length - shown.length} more: ${whereElse})`);
  return ['Tasks:', ...lines];
}

/** The task of the present iteration, as in "task 3: Add a cart". */
export const currentTaskName = (loop: Loop): string | undefined => taskName(loop, loop.tasks.current);

export function taskName(loop: Loop, key: string | null): string | undefined {
  const task = tasksOf(loop).find((each) => each.key === key);
  return task && `task ${oneLine(task.id, 24)}: ${oneLine(bareTitle(task), 80)}`;
}

function cellsOf(task: TaskReport, evidence: string): string[] {
  const note = task.proof ? evidence : task.note;
  const title = oneLine(bareTitle(task), 60);
  return [
    oneLine(task.id, 24),
    task.proof && task.proof !== 'unchecked' ? task.proof : task.status,
    task.iterations > 0 ? String(task.iterations) : '-',
    costOf(task),
    oneLine(task.agent ?? '-', 30),
    note ? `${title} (${oneLine(note, 50)})` : title,
  ];
}

/** Running, parked and doubtful tasks come first, and then those nearest to where the work has got. They stay in order. */
function mostTelling(tasks: TaskReport[], most: number): TaskReport[] {
  const frontier = tasks.findLastIndex(({ iterations, status }) => iterations > 0 || status === 'running');
  const distanceOf = ({ status, proof }: TaskReport, index: number) => {
    if (status === 'running') return -2;
    return status === 'parked' || proof === 'doubtful' ? -1 : Math.abs(index - frontier);
  };
  const ranked = tasks.map((task, index) => ({ task, distance: distanceOf(task, index) }));
  ranked.sort((a, b) => a.distance - b.distance);
  const chosen = new Set(ranked.slice(0, most).map(({ task }) => task));
  return tasks.filter((task) => chosen.has(task));
}

// How the tasks of a plan stand, for the person.

/** The `tasks` of `--json`. These fields are a contract. */
export interface TaskReport {
  id: string;
  title: string;
  needs: string[];
  status: 'open' | 'running' | 'done' | 'parked' | 'skipped';
  /** Why it is not done. */
  note: string;
  iterations: number;
  tokens: number;
  cost: number;
  commit: string | null;
  /** Null unless this loop has done it. */
  proof: Proof | null;
  /** The tests or checks that fail without it. */
  shown_by: string[];
  /** The agent that did it. */
  agent: string | null;
}

/** In the plan's order. */
export function taskReports(loop: Loop): TaskReport[] {
  const tasks = tasksOf(loop);
  const waiting = waitsFor(tasks);
  return tasks.map((task) => {
    const { id, title, needs, iterations, tokens, cost } = task;
    const status = statusOf(loop, task);
    const commit = (status === 'done' && task.commit) || null;
    const proof = status === 'done' ? proofOfTask(loop, task.key) : null;
    const shown_by = (proof && task.shown?.by) || [];
    return {
      id,
      title,
      needs,
      status,
      note: noteOf(loop, task, waiting(task)),
      iterations,
      tokens,
      cost,
      commit,
      proof,
      shown_by,
      agent: (proof && task.agent) || null,
    };
  });
}

function statusOf(loop: Loop, task: TaskView): TaskReport['status'] {
  if (task.status === 'open' && !task.required) return 'skipped';
  const isRunning = loop.status === 'running' && isUnderWay(loop, task.key) && isLeft(task);
  return isRunning ? 'running' : task.status;
}

function noteOf(loop: Loop, task: TaskView, waitsFor: TaskView[]): string {
  if (task.status === 'done') return '';
  if (task.status === 'skipped') return 'You skipped it.';
  if (task.status === 'parked') return task.note;
  if (!task.required && loop.tasks.chosen) return 'It is not named by --task.';
  if (!task.required) return 'The plan has it as optional, deferred or cancelled.';
  const stopped = waitsFor.find(({ status }) => status !== 'open');
  if (stopped) return `It waits for task ${stopped.id}, which is ${stopped.status}.`;
  return task.why ?? '';
}
