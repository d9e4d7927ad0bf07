// Tasks that are a heading such as "Task 2: Export" with no box under it. A "Status:" line is then their mark.
import type { Mark } from '../format.js';
import { knownStateOf, type State, stateOf, wordsOf } from '../status.js';
import type { Found } from './found.js';
import { needsIn } from './needs.js';
import { type Line, lineageOf, type Section } from './outline.js';
import { type LineAt, replacing } from './source.js';
import { isOptionalHeading, type Label, labelOf } from './wording.js';

const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+[^|·]+)/iu;
const STATE_IN_HEADING = /[✅✓✔]|[([](?:done|completed?)\b[^)\]]*[)\]]|(?: [-–—]|:) \**(?:DONE|COMPLETED?)\**$/u;

/** The headings with this kind of label that none of the `others` stands for, or lies in. */
export function headingTasks(sections: Section[], kind: Label['kind'], others: Found[], lineAt: LineAt): Found[] {
  const labelled = new Set(sections.filter(({ text }) => labelOf(text)?.kind === kind));
  if (labelled.size === 0) return [];
  const holders = new Set(
    [...others.map(({ section }) => section), ...[...labelled].map(({ parent }) => parent)].flatMap(lineageOf),
  );
  // A plan may list its tasks with boxes, and then describe each under a heading.
  const listed = new Set(others.flatMap(listedNames));
  const headings = [...labelled].filter(
    (section) => !holders.has(section) && !namesOf(section.text).some((name) => listed.has(name)),
  );
  // On its own, a first heading such as "Task 12: Export" is the title of a page.
  if (headings.length === 1 && headings[0]?.level === 1 && labelled.size === 1) return [];

  const words = wordsOf(headings.flatMap((section) => statusOf(section)?.text ?? []));
  return headings.map((section) => {
    const { text, line, prose } = section;
    const status = statusOf(section);
    const state = status ? knownStateOf(status.text, `line ${status.line + 1}`) : stateIn(text);
    const optional = state === 'dropped' || lineageOf(section).some((each) => isOptionalHeading(each.text));
    return {
      title: text,
      line,
      section,
      items: [{ text, done: state === 'done', optional }],
      needs: needsIn(
        text,
        prose.map((each) => each.text),
      ),
      mark: status && markOf(status, words, lineAt),
    };
  });
}

/** The id in a title, and the words after it. */
export function namesOf(title: string): string[] {
  const label = labelOf(title);
  const plain = title.replaceAll('**', '');
  const rest = label ? plain.slice(plain.indexOf(label.text) + label.text.length) : plain;
  const words = rest
    .replace(/\((?:needs|depends on)[^()]*\)/i, '')
    .replace(/^[\s:.)\]–—-]+/, '')
    .trim();
  const id = label?.kind === 'phase' ? label.text : label?.id;
  return [id, words].flatMap((name) => name?.toLowerCase() || []);
}

function statusOf({ prose }: Section): Line | undefined {
  for (const { text, line } of prose) {
    const status = STATUS_LINE.exec(text)?.[2];
    if (status) return { text: status.trim(), line };
  }
  return undefined;
}

function stateIn(heading: string): State | undefined {
  if (/^~~.+~~$/.test(heading)) return 'dropped';
  return stateOf(STATE_IN_HEADING.exec(heading)?.[0] ?? '');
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

/** "Phase 1" lists tasks if its boxes say "Task 1". Steps that are merely numbered list none. */
function listedNames({ title, ownId = '', items }: Found): string[] {
  const named = items.filter(({ text }) => labelOf(text)?.kind !== 'number');
  return [ownId.toLowerCase(), ...namesOf(title), ...named.flatMap(({ text }) => namesOf(text))];
}
