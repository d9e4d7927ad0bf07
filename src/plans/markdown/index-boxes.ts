// Boxes that only point at work which the plan describes elsewhere.
import type { Found } from './found.js';
import { labelOf } from './labels.js';
import type { Section } from './outline.js';
import { lineageOf } from './outline.js';

const INTRODUCTION = /^\P{L}*(?:overview|summary|context|background|goals?|objectives?)\P{L}*$/iu;
const LOG = /^\P{L}*(?:done|completed)\b/iu;

/** Leaves out a list of phases that each have a heading too, and the wishes in the introduction of a plan of tasks. */
export function withoutIndex(tasks: Found[]): Found[] {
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
export function isOnlyLog(tasks: Found[], headings: Section[]): boolean {
  const ids = new Set(headings.map(({ text }) => labelOf(text)?.id));
  const logs = ({ section, items }: Found) =>
    LOG.test(section.text) && items.every(({ done, text }) => done && ids.has(/^\W*#(\d+)/.exec(text)?.[1] ?? ''));
  return tasks.length > 0 && tasks.every(logs);
}

function phaseNameOf(text: string): string | undefined {
  const label = labelOf(text);
  return label?.kind === 'phase' ? label.text.toLowerCase() : undefined;
}
