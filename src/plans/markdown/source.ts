import type { Edit } from '../format.js';
import { withoutRemark } from '../status.js';

/** Finds a line of the source as it was typed, for an edit. */
export type LineAt = (line: number) => { text: string; offset: number };

export function linesOf(source: string): LineAt {
  let lines: RegExpExecArray[] | undefined;
  return (line) => {
    lines ??= [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
    return { text: lines[line]?.[1] ?? '', offset: lines[line]?.index ?? 0 };
  };
}

/** Replaces the status in a stretch that begins at `offset`. The space around it and any remark after it stay. */
export function replacing(stretch: string, offset: number, text: string): Edit {
  const status = withoutRemark(stretch);
  const start = offset + (status.trim() ? status.search(/\S/) : Math.min(1, status.length));
  return { start, end: start + status.trim().length, text };
}
