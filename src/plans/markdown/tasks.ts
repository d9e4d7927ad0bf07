// Chooses what counts as the tasks of a plan that has boxes, tables and task headings side by side.

import type { Mark } from '../format.js';
import { knownStateOf, type State, stateOf, wordsOf } from '../status.js';
import { boxTasks } from './box-tasks.js';
import { STATUS_LINE, statusOf } from './boxes.js';
import { checksTheWhole, type Found, isWork } from './found.js';
import { type Label, labelOf, namesOf, needsIn } from './labels.js';
import { type Line, type LineAt, lineageOf, replacing, type Section } from './outline.js';
import { tableTasks } from './table-tasks.js';
import { isCommentary, isOptionalHeading } from './wording.js';

/** A plain tick in the middle of a heading may be what the task is about. */
const TICK = /✅|^[✓✔]|(?<=\d[:.]? )[✓✔]|[✓✔](?=\P{L}*(?:done|completed?)?\P{L}*$)/iu;
const DONE_IN_WORDS =
  /[([](?:[dD]one|[cC]ompleted?|DONE|COMPLETED?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;

/** Boxes come first. Beside them, a table of statuses or a row of phase headings is only an overview. */
export function tasksIn(sections: Section[], lineAt: LineAt): Found[] {
  const boxes = withoutIndex(boxTasks(sections, lineAt));
  const numbered = bareHeadings(sections, 'number', []);
  if (isOnlyLog(boxes, numbered)) return headingTasks(numbered, lineAt);

  const rows = tableTasks(sections, boxes.some(isWork) ? 'boxes' : 'any', lineAt);
  const marked = [...boxes, ...notListedIn(boxes, rows, namesOfTask)].sort(byLine);
  const headings = taskHeadings(sections, marked);
  const last = headings.at(-1);
  if (!last) return marked;

  // Whatever they are called, boxes that close a plan of headings are about all of it.
  const closes = ({ line, section }: Found) =>
    line > last.line && !lineageOf(section).some(({ text, level }) => level > 1 && labelOf(text));
  const others = marked.map((task) =>
    closes(task) ? { ...task, details: { ...task.details, lastCheck: true } } : task,
  );
  return [...others, ...headingTasks(headings, lineAt)].sort(byLine);
}

const byLine = (a: Found, b: Found): number => a.line - b.line;

function taskHeadings(sections: Section[], marked: Found[]): Section[] {
  const work = marked.filter(isWork);
  const headings = bareHeadings(sections, 'task', marked);
  if (work.length > 0) return standingBeside(work, headings);
  if (headings.length > 0) return headings;
  // Numbered headings may be the chapters of any document, so they count only in a list of tasks.
  const numbered = bareHeadings(sections, 'number', marked).filter(({ parent }) => parent && listsTasks(parent.text));
  const others = [bareHeadings(sections, 'code', marked), bareHeadings(sections, 'phase', marked), numbered];
  return others.find((each) => each.length > 0) ?? [];
}

const listsTasks = (heading: string): boolean => /^\P{L}*(?:implementation )?(?:tasks|steps)\P{L}*$/iu.test(heading);

/** The headings with this kind of label that hold no other task, and that no other task stands for. */
export function bareHeadings(sections: Section[], kind: Label['kind'], marked: Found[]): Section[] {
  const labelled = sections.filter(({ text }) => labelOf(text)?.kind === kind);
  // On its own, a heading such as "# Task 12: Export" is the title of a page.
  if (labelled.length === 1 && labelled[0]?.level === 1) return [];
  const holders = new Set(
    [...marked.map(({ section }) => section), ...labelled.map(({ parent }) => parent)].flatMap(lineageOf),
  );
  const isTalkedAbout = ({ parent }: Section) =>
    lineageOf(parent).some(({ text, level }) => level > 1 && isCommentary(text));
  const bare = labelled.filter((section) => !holders.has(section) && !isTalkedAbout(section));
  return notListedIn(
    marked.filter((task) => !checksTheWhole(task)),
    bare,
    ({ text }) => namesOf(text),
  );
}

/** Beside boxes, a bare heading may be a task that got none, or may only describe the work that the boxes list. */
function standingBeside(work: Found[], headings: Section[]): Section[] {
  const numbered = work.filter(({ title }) => labelOf(title)?.kind === 'task');
  if (numbered.length > 0) {
    const levels = new Set(numbered.flatMap(({ title, section }) => (title === section.text ? section.level : [])));
    return headings.filter(({ level }) => levels.has(level));
  }
  const notStories = headings.filter(({ text }) => !/^\W*(?:user story|story|us-?\d)/i.test(text));
  if (notStories.length > work.length) return notStories;
  return notStories.filter(({ line }) => line < (work[0] as Found).line);
}

/** A plan may list its tasks with boxes, and then sum them up in a table or describe each under a heading. */
export function notListedIn<T>(tasks: Found[], candidates: T[], namesOfCandidate: (candidate: T) => string[]): T[] {
  if (candidates.length === 0) return [];
  const listed = new Set(tasks.flatMap(namesOfTask));
  return candidates.filter((candidate) => !namesOfCandidate(candidate).some((name) => listed.has(name)));
}

/** "Phase 1" lists tasks if its boxes say "Task 1". Steps that are merely numbered list none. */
function namesOfTask({ title, ownId, items }: Found): string[] {
  const named = items.filter(({ text }) => labelOf(text)?.kind !== 'number');
  return [ownId?.toLowerCase() ?? [], namesOf(title), ...named.map(({ text }) => namesOf(text))].flat();
}

/** Tasks that are a heading such as "Task 2: Export" with no box under it. A "Status:" line is then their mark. */
function headingTasks(headings: Section[], lineAt: LineAt): Found[] {
  const words = wordsOf(headings.flatMap((section) => statusOf(section)?.text ?? []));
  return headings.map((section) => {
    const { text, line } = section;
    const status = statusOf(section);
    const state = status ? knownStateOf(status.text, `line ${status.line + 1}`) : stateByPlace(section);
    const optional = state === 'dropped' || lineageOf(section).some((each) => isOptionalHeading(each.text));
    return {
      title: text,
      line,
      section,
      items: [{ text, done: state === 'done', optional }],
      needs: needsIn(text, section.prose),
      mark: status && markOf(status, words, lineAt),
    };
  });
}

/** With no status of its own, a task is done if its heading says so, or its phase is, or it is filed under "Done". */
function stateByPlace({ text, parent }: Section): State | undefined {
  const own = stateIn(text);
  if (own || !parent || parent.level < 2) return own;
  if (!labelOf(parent.text))
    return /^\P{L}*(?:done|completed)(?: tasks)?\P{L}*$/iu.test(parent.text) ? 'done' : undefined;
  return stateOf(statusOf(parent)?.text ?? '') ?? stateIn(parent.text);
}

function stateIn(heading: string): State | undefined {
  if (/^~~.+~~$/.test(heading)) return 'dropped';
  return TICK.test(heading) ? 'done' : stateOf(DONE_IN_WORDS.exec(heading)?.[0] ?? '');
}

function markOf({ line }: Line, words: { done: string; open: string }, lineAt: LineAt): Mark {
  return {
    how: `set a task's Status line to "${words.done}" only when it is done`,
    edits(done) {
      const { text, offset } = lineAt(line);
      const [, lead = '', status = ''] = STATUS_LINE.exec(text) ?? [];
      return [replacing(status, offset + lead.length, done ? words.done : words.open)];
    },
  };
}

// Boxes that only point at work which the plan describes elsewhere.

const INTRODUCTION = /^\P{L}*(?:overview|summary|context|background|goals?|objectives?)\P{L}*$/iu;
const LOG = /^\P{L}*(?:done|completed)\b/iu;

/** Leaves out a list of phases that each have a heading too, and the wishes in the introduction of a plan of tasks. */
function withoutIndex(tasks: Found[]): Found[] {
  const headings = tasks.flatMap(({ section }) => lineageOf(section));
  const phases = new Set(headings.flatMap(({ text }) => phaseNameOf(text) ?? []));
  const hasTaskHeadings = headings.some(({ text, level }) => level > 1 && labelOf(text)?.kind === 'task');
  return tasks.filter(({ title, section }) => {
    if (hasTaskHeadings && title === section.text && INTRODUCTION.test(title) && !labelOf(section.parent?.text ?? ''))
      return false;
    return lineageOf(section).some(({ text }) => phaseNameOf(text)) || !phases.has(phaseNameOf(title) ?? '');
  });
}

/** The only boxes are ticked ones that log what is done, as "#1 put on a mat" does for the heading "1. The pump". */
function isOnlyLog(tasks: Found[], headings: Section[]): boolean {
  const ids = new Set(headings.map(({ text }) => labelOf(text)?.id));
  const logs = ({ section, items }: Found) =>
    LOG.test(section.text) && items.every(({ done, text }) => done && ids.has(/^\W*#(\d+)/.exec(text)?.[1] ?? ''));
  return tasks.length > 0 && tasks.every(logs);
}

function phaseNameOf(text: string): string | undefined {
  const label = labelOf(text);
  return label?.kind === 'phase' ? label.text.toLowerCase() : undefined;
}
