import type { Draft } from '../format.js';
import { labelOf } from './labels.js';
import { lineageOf, type Section } from './outline.js';
import { isLastCheck } from './wording.js';

/** A task, and where it was found. Its place decides its phase and priority, and whether it is a last check. */
export interface Found extends Draft {
  line: number;
  section: Section;
}

/** It is neither optional nor a last check. */
export const isWork = (task: Found): boolean => !checksTheWhole(task) && task.items.some(({ optional }) => !optional);

/** Inside a phase or a numbered part, such a heading checks that part alone. */
export function checksTheWhole({ section }: Found): boolean {
  const lineage = lineageOf(section).filter(({ level }) => level > 1);
  if (lineage.some(({ text }) => labelOf(text)?.kind === 'task' && !isLastCheck(text))) return false;
  const outermost = lineage.findLast(({ text }) => labelOf(text) || isLastCheck(text));
  return outermost !== undefined && isLastCheck(outermost.text);
}
