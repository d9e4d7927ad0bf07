// Tasks that are a heading such as "Task 2: Export" with no box under it. A "Status:" line is then their mark.
import type { Mark } from '../format.js';
import { knownStateOf, type State, stateOf, wordsOf } from '../status.js';
import type { Found } from './found.js';
import { labelOf } from './labels.js';
import { needsIn } from './needs.js';
import { type Line, lineageOf, type Section } from './outline.js';
import { type LineAt, replacing } from './source.js';
import { STATUS_LINE, statusOf } from './status-line.js';
import { isOptionalHeading } from './wording.js';

/** A plain tick in the middle of a heading may be what the task is about. */
const TICK = /✅|^[✓✔]|(?<=\d[:.]? )[✓✔]|[✓✔](?=\P{L}*(?:done|completed?)?\P{L}*$)/iu;
const DONE_IN_WORDS = /[([](?:done|completed?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;

export function headingTasks(headings: Section[], lineAt: LineAt): Found[] {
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
