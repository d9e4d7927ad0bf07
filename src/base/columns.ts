// Lays text out in the cells of a terminal, where CJK characters and emoji fill two.
import type StringWidth from 'string-width';
import { inert } from './text.js';

/** Lines up cells in columns. The last cell of a row may be any length. */
export function columns(rows: string[][], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    });
  }
  const pad = (cell: string, column: number) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => (indent + row.map(pad).join('  ')).trimEnd());
}

/** Cuts a line to the width of the terminal. */
export function fit(text: string, width = (process.stdout.columns || 80) - 1): string {
  const line = inert(text).replace(/[\n\t]/g, ' ');
  if (widthOf(line) <= width) return line;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Built on first use, which takes some milliseconds. */
let emoji: RegExp | undefined;

function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // Later releases of the library need a newer Node. This one knows emoji up to 2019, so an old one stands in for the rest.
  const stringWidth: typeof StringWidth = require('string-width');
  // biome-ignore lint/complexity/useRegexLiterals: a literal would be built whenever this file loads
  emoji ??= new RegExp('\\p{RGI_Emoji}', 'gv');
  return stringWidth(text.replace(emoji, '👍'));
}
