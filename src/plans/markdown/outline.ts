// Parses Markdown into what a plan is made of: headings, and the boxes, prose and tables under each.

import { Refusal } from '../../base/errors.js';
import { blocksOf, type Token, withoutComments } from '../../base/markdown.js';
import { collapse, inert } from '../../base/text.js';
import type { Edit } from '../format.js';
import { withoutRemark } from '../status.js';
import { type Box, boxOf, refuseUnknownBox } from './boxes.js';

/** Text, and the line that it starts on, counted from 0. */
export interface Line {
  text: string;
  line: number;
}

export interface Section extends Line {
  /** 0 for what comes before the first heading. */
  level: number;
  parent?: Section;
  /** Each top-level box, followed by the boxes nested in it. */
  groups: Box[][];
  /** The lines that belong to no box. */
  prose: Line[];
  tables: Row[][];
}

export interface Row {
  cells: string[];
  line: number;
}

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w#"'-]+.*:|---)(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export function outlineOf(source: string): { sections: Section[]; promises: string[] } {
  const tokens = blocksOf(blankOut(normalised(source)));
  let section: Section = { text: '', line: 0, level: 0, groups: [], prose: [], tables: [] };
  const sections = [section];
  const promises: string[] = [];
  /** The boxes whose list items have not ended yet, outermost first. */
  const around: { box: Box; level: number }[] = [];

  for (const [index, token] of tokens.entries()) {
    const line = token.map?.[0] ?? 0;
    if (token.type === 'list_item_close' && token.level + 2 === around.at(-1)?.level) around.pop();
    if (token.type === 'table_open') section.tables.push([]);
    if (token.type === 'tr_open') section.tables.at(-1)?.push({ cells: [], line });
    if (token.type === 'fence') refuseUnclosedFence(token);
    if (token.type !== 'inline' && token.type !== 'html_block') continue;

    const content = withoutComments(token.content, token);
    const [outer, opener] = [tokens[index - 2], tokens[index - 1]];
    if (token.type === 'html_block') refuseSwallowedBoxes(content, line);
    if (outer?.type !== 'blockquote_open') promises.push(...promisesIn(content));

    const box = outer?.type === 'list_item_open' ? boxOf(content, line, around.at(-1)?.box) : undefined;
    if (opener?.type === 'heading_open' && around.length === 0) {
      section = sectionAfter(section, opener, content);
      sections.push(section);
    } else if (opener?.type === 'th_open' || opener?.type === 'td_open') {
      section.tables.at(-1)?.at(-1)?.cells.push(collapse(content));
    } else if (box) {
      if (around.length === 0) section.groups.push([]);
      section.groups.at(-1)?.push(box);
      around.push({ box, level: token.level });
    } else {
      if (outer?.type === 'list_item_open') refuseUnknownBox(content, line, section.text);
      const prose = around.at(-1)?.box.prose ?? section.prose;
      for (const [offset, text] of content.split('\n').entries()) prose.push({ text, line: line + offset });
    }
  }
  return { sections, promises };
}

/** The section, and then those that it lies in. */
export const lineageOf = (section?: Section): Section[] => (section ? [section, ...lineageOf(section.parent)] : []);

function sectionAfter(previous: Section, heading: Token, content: string): Section {
  const [level, line] = [Number(heading.tag.slice(1)), heading.map?.[0] ?? 0];
  const own = boxOf(content, line);
  const parent = lineageOf(previous).find((section) => section.level < level);
  return {
    text: own?.text ?? collapse(content),
    line,
    level,
    parent,
    groups: own ? [[own]] : [],
    prose: [],
    tables: [],
  };
}

/** No line is added or taken away, so that a line number here is one in the source too. */
const normalised = (source: string): string =>
  inert(source.replace(/\r\n?/g, '\n'))
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '');

/** Blanks front matter, and lines such as `<details>`, after which Markdown would take a list for more HTML. */
const blankOut = (text: string): string =>
  text
    .replace(FRONT_MATTER, (matter) =>
      /^- \[.\]/m.test(matter) && !/^[\w-]+:\s*$/m.test(matter) ? matter : matter.replace(/.+/g, ''),
    )
    .replace(/^ {0,3}<\/?(?:details|summary|div|br|p|a|img|hr|section)\b.*>[ \t]*$/gim, (line) =>
      line.includes('-->') ? line : '',
    );

function refuseSwallowedBoxes(html: string, firstLine: number): void {
  if (/^\s*<(?:pre|script|style)/i.test(html)) return;
  const at = html.split('\n').findIndex((line) => /^\s*[-*+] \[[ xX]\]/.test(line));
  if (at >= 0)
    throw new Refusal(`line ${firstLine + at + 1}: this box is part of the HTML above it. Put a blank line before it.`);
}

function refuseUnclosedFence({ content, map, markup }: Token): void {
  const [first, end] = map ?? [0, 0];
  const lines = content.replace(/\n$/, '').split('\n');
  const hasClosingLine = end - first > lines.length + 1;
  // The end of a later block of code closes it, but then it holds the start of that block.
  const holdsAnother = lines.some((line) => line.trimStart().startsWith(markup));
  if ((!hasClosingLine || holdsAnother) && /^\s*(?:[-*+]|\d+[.)]) \[ \]/m.test(content))
    throw new Refusal(`line ${first + 1}: this code fence is never closed, so it hides the boxes after it. Close it.`);
}

function promisesIn(content: string): string[] {
  if (!content.includes('<promise>')) return [];
  return content
    .split('\n')
    .flatMap((line) => /^\s*<promise>(.*)<\/promise>\s*$/.exec(line)?.slice(1).map(collapse) ?? []);
}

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
