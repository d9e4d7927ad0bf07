// Reads and ticks a single box.

import { Refusal } from '../../base/errors.js';
import { collapse } from '../../base/text.js';
import type { Item } from '../../loop/plan.js';
import type { Edit } from '../format.js';
import type { Line, Section } from './outline.js';
import { isLegend, saysOptional } from './wording.js';

export interface Box extends Item, Line {
  /** The lines under it that are no boxes. */
  prose: Line[];
}

const BOX = /^\[([\sxX✓✔✅]?|[-~/>])\ufe0f?\s?\](?:\s+|$|(?<=[\sxX]\])(?![([]))(.*)/;
const BOX_IN_SOURCE = /(?<=\[[\u200b\ufeff]*)(?:[xX✓✔✅]\ufe0f?|[-~/>]|\s)?(?=[\s\u200b]*\])/;
/** Kiro writes an optional box as `[ ]*`. */
const STARRED = /^\[.\]\\?\*\s+/;

export function boxOf(content: string, line: number, parent?: Box): Box | undefined {
  const starred = STARRED.test(content);
  const match = BOX.exec(starred ? content.replace(/\\?\*/, '') : content);
  if (!match) return undefined;
  const [, ...below] = content.split('\n');
  const text = collapse(unwrapped(match[2] ?? '', below));
  const prose = below.map((each, offset) => ({ text: each, line: line + offset + 1 }));
  const optional = starred || Boolean(parent?.optional) || saysOptional(text);
  return { text, line, done: /[x✓✔✅]/i.test(match[1] ?? ''), optional, prose };
}

/** `[1]` is a citation and `[P]` a mark for parallel work. Any other single sign is a state that Ralph would miss. */
export function refuseUnknownBox(content: string, line: number, heading: string): void {
  const [box] = /^\[[^\dP\]]\ufe0f?\](?= )/u.exec(content) ?? [];
  if (box && !isLegend(heading))
    throw new Refusal(`line ${line + 1}: Ralph does not know the box ${box}. Write [ ] for open, or [x] for done.`);
}

/** Sets the first box in a stretch of the source that begins at `offset`. */
export function tickBox(stretch: string, offset: number, done: boolean): Edit {
  const { index, 0: old } = BOX_IN_SOURCE.exec(stretch) as RegExpExecArray;
  return { start: offset + index, end: offset + index + old.length, text: done ? 'x' : ' ' };
}

/** A formatter wraps a long item. A field such as "Needs: 1", or a new sentence, is no part of it. */
function unwrapped(first: string, below: string[]): string {
  const lines = [first];
  for (const next of below.map((line) => line.trim())) {
    const last = (lines.at(-1) as string).trim();
    const isNewStart = /^[*_]*\p{L}[\p{L} ]{0,24}[*_]*:|^[-*•_[]/u.test(next) || /[.:!?]$/.test(last);
    const hadNoRoom = last.length + next.search(/ |$/) > 70;
    const leadsOn = /(?:,| (?:a|an|the|and|or|with|of|to|in|for|that|is|are))$/.test(last);
    if (isNewStart || !(hadNoRoom || leadsOn)) break;
    lines.push(next);
  }
  return lines.join(' ');
}

// The "Status:" line under a heading.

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
