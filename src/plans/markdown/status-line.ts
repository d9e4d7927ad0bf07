// The "Status:" line under a heading.
import type { Line, Section } from './outline.js';

/** The words up to the colon, and then the status. */
export const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;

const HTTP_CODE = /^\W*[1-5]\d\d\b(?! ?%)/;
/** A line such as `priority: high`. */
const FIELD = /^[^:]{1,30}:[*_]*\s+\S/;
/** A line that brings in a list of fields, such as "The reply has:". A bare label such as "Details:" is none. */
const LEAD_IN = /^(?:\S+ \S+ .+|\W*(?:returns|sets|response|output|expected|example)[*_]*):[*_]*\s*$/i;

/** In "Closing a ticket sets: - status: closed", the status is the ticket's, and says nothing about the task. */
export function statusOf({ prose }: Section): Line | undefined {
  /** The last line on which a list that was brought in can go on. One line in all may lie between its parts. */
  let listEnd = -1;
  for (const { text, line } of prose) {
    const status = STATUS_LINE.exec(text)?.[2];
    if (status && !HTTP_CODE.test(status) && line > listEnd) return { text: status.trim(), line };
    if (!FIELD.test(text)) listEnd = LEAD_IN.test(text) ? line + 2 : -1;
    else if (listEnd >= 0) listEnd++;
  }
  return undefined;
}
