// What plans and issues have in common as Markdown.

import MarkdownIt from 'markdown-it';

/** Only the block structure matters. Without inline parsing an item's text stays as it was typed. */
const parser = new MarkdownIt({ html: true, maxNesting: 200 }).disable(['inline', 'text_join']);

const inlineParser = new MarkdownIt({ html: true });

export type Token = ReturnType<typeof parser.parse>[number];

export const blocksOf = (markdown: string): Token[] => parser.parse(markdown, {});

/** A browser takes `<?…>` and `<!…>` for comments too. */
const COMMENT = /<!--.*?(?:-->|$)|<[?!][^>]*>/gs;
const COMMENT_START = /<[?!]/;

/** `text` is that of a block of this type. In code, a comment is shown as it stands. */
export function withoutComments(text: string, { type }: Token): string {
  if (!COMMENT_START.test(text) || type === 'fence' || type === 'code_block') return text;
  if (type === 'html_block' || type === 'table_open') return text.replace(COMMENT, '');
  // GitHub ends a comment at any number of dashes, and the parser at two.
  const source = text.replace(/-{3,}>/g, '-->');
  const pieces = inlineParser.parseInline(source, {})[0]?.children ?? [];
  const hidden = pieces.filter(({ type, content }) => type === 'html_inline' && COMMENT_START.test(content));
  return hidden.reduce((shown, { content }) => shown.replaceAll(content, ''), source);
}
