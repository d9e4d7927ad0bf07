import type { Edit } from '../format.js';

/** Finds a line of the source as it was typed, for an edit. */
export type LineAt = (line: number) => { text: string; offset: number };

export function linesOf(source: string): LineAt {
  let lines: RegExpExecArray[] | undefined;
  return (line) => {
    lines ??= [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
    return { text: lines[line]?.[1] ?? '', offset: lines[line]?.index ?? 0 };
  };
}

/** Replaces a stretch that begins at `offset`, and keeps the space around it. */
export function replacing(stretch: string, offset: number, text: string): Edit {
  const start = offset + (stretch.trim() ? stretch.search(/\S/) : Math.min(1, stretch.length));
  return { start, end: start + stretch.trim().length, text };
}
