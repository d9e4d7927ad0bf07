// What a reader sees of an issue or a comment. Nobody has read the rest, so the agent must not get it.

import { blocksOf, withoutComments } from '../base/markdown.js';
import { collapse, inert } from '../base/text.js';

const SHOWN = ['paragraph_open', 'heading_open', 'table_open', 'html_block', 'fence', 'code_block', 'hr'];
const LINK_DEFINITION = /^ {0,3}(\[[^\]]+\]): *(https?:\S+)/;

/** GitHub shows neither an HTML comment nor the definition of a link. Of a link that is used, the address stays. */
export function visibleText(markdown: string | null): string {
  const source = visibleCharacters(markdown ?? '');
  const lines = source.split('\n');
  const pieces: string[] = [];
  let next = 0;
  for (const block of blocksOf(source).filter(({ type }) => SHOWN.includes(type))) {
    const [first, end] = block.map as [number, number];
    const text = lines.slice(first, end).join('\n');
    pieces.push(first > next ? '\n' : '', withoutComments(text, block), '\n');
    next = end;
    // A comment that is never closed hides all that follows it.
    if (block.type === 'html_block' && text.lastIndexOf('<!--') > text.lastIndexOf('-->')) break;
  }
  const shown = pieces.join('');
  const links = lines.flatMap((line) => {
    const [, label = '', address] = LINK_DEFINITION.exec(line) ?? [];
    return address && shown.includes(label) && !shown.includes(line) ? `${label}: ${address}` : [];
  });
  return [shown, ...links].join('\n').trim();
}

export const visibleCharacters = (text: string): string =>
  inert(text.replace(/\r\n?/g, '\n')).replace(/[\u{e0000}-\u{e007f}]/gu, '');

/** The text of each box that is not ticked. */
export function openBoxesIn(markdown: string): string[] {
  return blocksOf(markdown).flatMap(({ type, content }, index, blocks) => {
    const isItem = type === 'inline' && blocks[index - 2]?.type === 'list_item_open';
    return isItem && /^\[ \] +\S/.test(content) ? collapse(content.slice(3)) : [];
  });
}
