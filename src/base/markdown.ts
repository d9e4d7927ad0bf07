// What plans and issues have in common as Markdown.

import MarkdownIt from 'markdown-it';

/** Only the block structure matters. Without inline parsing an item's text stays as it was typed. */
const parser = new MarkdownIt({ html: true, maxNesting: 200 }).disable(['inline', 'text_join']);

export type Token = ReturnType<typeof parser.parse>[number];

export const blocksOf = (markdown: string): Token[] => parser.parse(markdown, {});

const COMMENT = /<!--.*?(?:-->|$)/gs;
const ESCAPE_CODE_OR_COMMENT = /(\\.|(?<!`)(`+)(?!`).*?(?<!`)\2(?!`))|<!--.*?(?:-->|$)/gs;

/** `text` is that of a block of this type. In code, a comment is shown as it stands. */
export function withoutComments(text: string, { type }: Token): string {
  if (!text.includes('<!--') || type === 'fence' || type === 'code_block') return text;
  return type === 'html_block' ? text.replace(COMMENT, '') : text.replace(ESCAPE_CODE_OR_COMMENT, '$1');
}
