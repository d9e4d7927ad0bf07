// The "Status:" line under a heading.
import type { Line, Section } from './outline.js';

/** The words up to the colon, and then the status. */
export const STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;

const HTTP_CODE = /^\W*[1-5]\d\d\b(?! ?%)/;
/** A line such as `priority: high`. */
const FIELD = /^[^:]{1,30}:[*_]*\s+\S/;
/** A line that brings in a list of fields, such as "The reply has:". A bare label such as "Details:" is none. */
const LEAD_IN = /^(?:\S+ \S+ .+|\W*(?:returns|sets|response|output|expected|example))[*_]*:[*_]*\s*$/i;

export function statusOf({ prose }: Section): Line | undefined {
  for (const [index, { text, line }] of prose.entries()) {
    const status = STATUS_LINE.exec(text)?.[2];
    if (!status || HTTP_CODE.test(status) || followsLeadIn(prose.slice(0, index), line)) continue;
    return { text: status.trim(), line };
  }
  return undefined;
}

/** In "Closing a ticket sets: - status: closed", the status is the ticket's, and says nothing about the task. */
function followsLeadIn(earlier: Line[], line: number): boolean {
  const at = earlier.findLastIndex(({ text }) => !FIELD.test(text));
  const leadIn = earlier[at];
  if (!leadIn || !LEAD_IN.test(leadIn.text)) return false;
  const fields = earlier.length - at - 1;
  const otherLinesBetween = line - leadIn.line - 1 - fields;
  return otherLinesBetween <= 1;
}
