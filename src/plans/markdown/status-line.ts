// The "Status:" line under a heading.
import type { Line, Section } from './outline.js';

/** The words up to the colon, and then the status. */
export const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;

export function statusOf({ prose }: Section): Line | undefined {
  for (const { text, line } of prose) {
    const status = STATUS_LINE.exec(text)?.[2];
    if (status) return { text: status.trim(), line };
  }
  return undefined;
}
