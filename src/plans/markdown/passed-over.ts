// What may be open work, though Ralph has not read it as a task. The person is told, so that nothing is missed in silence.
import { firstFew, oneLine } from '../../base/text.js';
import type { Found } from './found.js';
import { namesOf } from './labels.js';
import type { Line, Section } from './outline.js';
import { openRows } from './table-tasks.js';
import { bareHeadings, notListedIn } from './tasks.js';
import { isLegend, isOptionalHeading } from './wording.js';

/** Such as `**[ ] a**`, `\[ \] a`, `☐ a`, or a box with no bullet. */
const LIKE_A_BOX = /^\**(?:\\?\[ \\?\]|☐) +[\p{L}\d*`]/u;

export function passedOverIn(sections: Section[], tasks: Found[]): string | undefined {
  const headings = (['task', 'code', 'phase'] as const).flatMap((kind) => bareHeadings(sections, kind, tasks));
  const overview = [...openRows(sections), ...headings.filter(({ text }) => !isOptionalHeading(text))];
  const taken = new Set(tasks.map(({ line }) => line));
  const lines = [...notListedIn(tasks, overview, ({ text }) => namesOf(text)), ...sections.flatMap(nearBoxesIn)];
  const named = lines
    .filter(({ line }) => !taken.has(line))
    .sort((a, b) => a.line - b.line)
    .map(({ text, line }) => `line ${line + 1}, "${oneLine(text, 40)}"`);
  if (named.length === 0) return undefined;
  return `Not read as tasks: ${firstFew(named, 5).join('; ')}. If they are work to do, give each a box: - [ ] what to do`;
}

function nearBoxesIn({ text, prose, groups }: Section): Line[] {
  if (isLegend(text)) return [];
  return [...prose, ...groups.flat().flatMap((box) => box.prose)].filter((line) => LIKE_A_BOX.test(line.text));
}
