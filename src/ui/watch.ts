// The screens of `ralph watch`: the loops with the selected one's status, or a page of text to scroll through.

import { fit } from '../base/columns.js';
import { inert, oneLine, plural } from '../base/text.js';
import { proofOfTask } from '../guard/proof.js';
import { findingBlocks, PROOF_WORDS } from '../guard/proof-words.js';
import { allFindings } from '../guard/state.js';
import type { Loop } from '../loop/loop.js';
import { bareTitle, type TaskView } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import { colourOf, paint } from './colour.js';
import { colourOfLine } from './history.js';
import { listRows } from './list.js';
import { latestMessages, statusHeading, statusOf } from './status.js';
import { planOpening } from './summary.js';
import { taskLines } from './tasks.js';
import { indented, stack } from './words.js';
import { workerLines } from './worker-lines.js';

export interface Overview {
  loops: Loop[];
  selected: Loop | undefined;
  /** The id of the selected task. */
  task?: string;
  folder: string;
  message: string | undefined;
  /** The question being answered, with what has been typed so far. */
  prompt: string | undefined;
}

export interface Page {
  title: string;
  lines: string[];
  isPatch?: boolean;
  /** The first line that is shown. */
  top: number;
}

const TASK_KEYS = [
  '←→ task  d diff  e what shows it  Esc back',
  'a accept  s send back  r reject its findings  x drop',
];
const KEYS = [
  '↑↓ select  ←→ task  Enter status  l log  d diff  q quit',
  'p pause  c cancel  s steer  a approve  r reject',
];
const PAGE_KEYS = '↑↓ scroll  Space, b page  g, G start, end  q back';
const HIDE_CURSOR = '\x1b[?25l';
const FEWEST_TASKS = 3;

export function overviewScreen(view: Overview): string {
  const top = [titleLine(view), '', ...loopTable(view), rule()];
  const keys = `${(view.task ? TASK_KEYS : KEYS).map((line) => paint('dim', fit(line))).join('\n')}${HIDE_CURSOR}`;
  const bottom = [paint('yellow', fit(view.message ?? '')), view.prompt ?? keys];
  const room = Math.max(0, screenHeight() - top.length - 1 - KEYS.length);
  const body = view.selected ? detailLines(view.selected, view.task, room).slice(0, room) : [];
  return [...top, ...body.map((line, index) => paint(index === 0 ? 'bold' : undefined, fit(line))), ...bottom].join(
    '\n',
  );
}

export function pageScreen({ title, lines, isPatch, top }: Page): string {
  const shown = lines.slice(top, top + pageHeight());
  const body = shown.map((line) => paint(isPatch ? colourOfLine(line) : undefined, fit(line.replaceAll('\t', '  '))));
  const place = `${top + 1}-${top + shown.length} of ${lines.length}`;
  return [paint('bold', fit(title)), rule(), ...body, paint('dim', fit(`${place} · ${PAGE_KEYS}`)) + HIDE_CURSOR].join(
    '\n',
  );
}

export const pageHeight = (): number => Math.max(1, screenHeight() - 3);

function titleLine({ loops, folder }: Overview): string {
  const running = loops.filter(({ status }) => status === 'running').length;
  return paint('bold', fit(`Ralph · ${plural(loops.length, 'loop')}, ${running} running · ${folder}`));
}

/** Takes at most a third of the screen, and keeps the selected loop in the middle. */
function loopTable({ loops, selected, folder }: Overview): string[] {
  if (!selected) return ['No loop yet. Start one with /ralph-loop or ralph run.'];
  const room = Math.max(3, Math.floor(screenHeight() / 3));
  const centred = loops.indexOf(selected) - Math.floor(room / 2);
  const first = Math.max(0, Math.min(centred, loops.length - room));
  const shown = loops.slice(first, first + room);
  const [heading, ...rows] = listRows(shown, folder);
  const table = shown.map((loop, index) =>
    loop === selected ? paint('inverse', fit(`› ${rows[index]}`)) : paint(colourOf(loop), fit(`  ${rows[index]}`)),
  );
  return [paint('dim', fit(`  ${heading}`)), ...table];
}

function detailLines(loop: Loop, taskId: string | undefined, room: number): string[] {
  const tasks = tasksOf(loop);
  const task = tasks.find(({ id }) => id === taskId);
  if (task)
    return [
      `Task ${task.id} (${tasks.indexOf(task) + 1} of ${tasks.length}): ${bareTitle(task)}`,
      ...taskReview(loop, task),
    ];
  if (!loop.settings.plan) return statusOf(loop, 'terminal', false).split('\n');
  const opening = stack(
    planOpening(loop, 'terminal', statusHeading(loop)),
    workerLines(loop),
    latestMessages(loop),
  ).split('\n');
  // The table's two headings and its count of the rest take a line each.
  const most = Math.max(FEWEST_TASKS, room - opening.length - 3);
  return [...opening, ...taskLines(loop, most, 'press Enter')];
}

const screenHeight = (): number => (process.stdout.rows || 24) - 1;

const rule = (): string => paint('dim', '─'.repeat((process.stdout.columns || 80) - 1));

/** All that it takes to judge one task: its verdict, what shows it, its findings and its question. */
export function taskReview(loop: Loop, task: TaskView): string[] {
  const proof = task.status === 'done' ? proofOfTask(loop, task.key) : null;
  const { by = [], note } = task.shown ?? {};
  const findings = allFindings(loop).filter((finding) => finding.task === task.key);
  return [
    proof ? `${PROOF_WORDS[proof]}${note ? `: ${note}` : ''}.` : `It is ${task.status}. ${task.note}`,
    ...(by.length > 0 ? ['These fail without it, and pass with it:', ...indented(by.map(inert))] : []),
    ...findingBlocks(loop, findings),
    ...(task.guidance ?? []).map((text) => `You said: ${oneLine(text, 300)}`),
  ];
}
