// Tasks that are the rows of a table, which has a column of boxes or of statuses.
import type { Edit } from '../format.js';
import { knownStateOf, rankOf, stateOf, wordsOf } from '../status.js';
import { boxOf, tickBox } from './boxes.js';
import type { Found } from './found.js';
import { needsIn } from './labels.js';
import { type Line, type LineAt, lineageOf, type Row, replacing, type Section } from './outline.js';
import { isLegend, isOptionalHeading, isPlaceholder, saysOptional } from './wording.js';

const HEADERS = {
  status: /^(?:status|state|done|progress|completed?)\??$/i,
  id: /^(?:#|id|no\.?|task id|task #)$/i,
  title: /^\**(?:task|title|name|job|story|feature|item|step|what)(?: name)?\**$/i,
  needs: /^(?:needs|depends(?: on)?|dependencies|deps|blocked by)$/i,
  priority: /^priority$/i,
};

type Columns = Record<keyof typeof HEADERS, number>;

export const tableTasks = (sections: Section[], marks: 'boxes' | 'any', lineAt: LineAt): Found[] =>
  sections.flatMap((section) => section.tables.flatMap((table) => tasksIn(table, section, marks, lineAt)));

function tasksIn([header, ...rows]: Row[], section: Section, marks: 'boxes' | 'any', lineAt: LineAt): Found[] {
  if (!header || isLegend(section.text)) return [];
  const columns = columnsOf(header, rows);
  const statuses = rows.map(({ cells }) => cells[columns.status] ?? '');
  const hasBoxes = statuses.some(isBox);
  if (!hasBoxes && !(marks === 'any' && isOfTasks(header, columns, statuses))) return [];
  const words = hasBoxes ? { done: '[x]', open: '[ ]' } : wordsOf(statuses);
  const inOptionalSection = lineageOf(section).some(({ text }) => isOptionalHeading(text));

  return rows.flatMap(({ cells, line }): Found | [] => {
    const status = cells[columns.status] ?? '';
    const box = boxOf(status, line);
    const title = cells[columns.title] || box?.text;
    const isSubheading = cells.filter(Boolean).length === 1 && !box && title?.startsWith('**');
    if (!title || isPlaceholder(title) || isSubheading) return [];
    const state = box || /^[-–—]?$/.test(status) ? undefined : knownStateOf(status, `line ${line + 1}`);
    const optional = inOptionalSection || state === 'dropped' || box?.optional || saysOptional(title);
    const edit = (done: boolean): Edit => {
      const { text, offset } = cellAt(lineAt(line), columns.status);
      return box ? tickBox(text, offset, done) : replacing(text, offset, done ? words.done : words.open);
    };
    return {
      title,
      line,
      section,
      ownId: cells[columns.id]?.replace(/[*`]/g, '') || undefined,
      items: [{ text: title, done: box?.done ?? state === 'done', optional }],
      needs: needsIn(title, [{ text: `${header.cells[columns.needs]}: ${cells[columns.needs]}` }]),
      details: columns.priority < 0 ? {} : { priority: rankOf(cells[columns.priority] || 'none') ?? Number.MAX_VALUE },
      mark: {
        how: `put ${words.done} in a task's row of the table only when it is done`,
        edits: (done) => [edit(done)],
      },
    };
  });
}

/** The rows that have an open status, whether or not they are read as tasks. */
export function openRows(sections: Section[]): Line[] {
  const tables = sections.filter(({ text }) => !isLegend(text)).flatMap((section) => section.tables);
  return tables.flatMap(([header, ...rows]) => {
    if (!header) return [];
    const columns = columnsOf(header, rows);
    const statuses = rows.map(({ cells }) => cells[columns.status] ?? '');
    if (!isOfTasks(header, columns, statuses)) return [];
    const open = rows.filter((_, index) => ['fresh', 'started'].includes(stateOf(statuses[index] ?? '') ?? ''));
    return open.map(({ cells, line }) => ({ text: cells[columns.title] ?? '', line }));
  });
}

/** A table of components or of HTTP codes may have a status too. */
const isOfTasks = (header: Row, { id }: Columns, statuses: string[]): boolean =>
  (id >= 0 || header.cells.some((cell) => HEADERS.title.test(cell))) && statuses.some(stateOf);

/** In a table, `[]` is more often an empty list. */
const isBox = (cell: string): boolean => /^\[[ xX]\](?: |$)/.test(cell);

/** A column that the table does not have is -1. Headers may be in any language, so the cells count too. */
function columnsOf(header: Row, rows: Row[]): Columns {
  const headed = (pattern: RegExp) => header.cells.findIndex((cell) => pattern.test(cell.replaceAll('*', '')));
  const holding = (fits: (cell: string, column: number) => boolean) =>
    header.cells.findIndex((_, column) => rows.some(({ cells }) => fits(cells[column] ?? '', column)));
  const first = (...columns: number[]) => columns.find((column) => column >= 0) ?? -1;

  const status = first(holding(isBox), headed(HEADERS.status));
  const leads = rows.map(({ cells }) => cells[0] ?? '');
  const leadsAreIds =
    new Set(leads).size === rows.length && leads.every((cell) => /^\**[A-Z]*-?\d[\w.-]*\**$/.test(cell));
  const id = first(headed(HEADERS.id), leadsAreIds && headed(HEADERS.priority) !== 0 ? 0 : -1);
  const named = headed(HEADERS.title);
  const title = first(
    named === id || named === status ? -1 : named,
    holding((cell, column) => column !== status && column !== id && named !== status && /\p{L}/u.test(cell)),
  );
  return { status, id, title, needs: headed(HEADERS.needs), priority: headed(HEADERS.priority) };
}

function cellAt(row: { text: string; offset: number }, column: number): { text: string; offset: number } {
  const lead = /^[\s>]*\|?/.exec(row.text)?.[0].length ?? 0;
  const cells = row.text.slice(lead).split(/(?<!\\)\|/);
  const offset = cells.slice(0, column).reduce((sum, cell) => sum + cell.length + 1, row.offset + lead);
  return { text: cells[column] ?? '', offset };
}
