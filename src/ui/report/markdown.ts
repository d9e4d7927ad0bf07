// The agent's Markdown as markup. HTML in it stays text, it loads no image, and it links only to the web.
import type MarkdownIt from 'markdown-it';
import { inert } from '../../base/text.js';
import { html, Markup } from './html.js';

let parser: ReturnType<typeof createParser> | undefined;

export function markdown(text: string): Markup {
  parser ??= createParser();
  // An entity can spell a control character, so the result is cleaned as well.
  return html`<div class="said">${new Markup(inert(parser.render(inert(text))))}</div>`;
}

/** The words of its paragraphs and headings without their marks, for where one line must do. */
export function plainText(text: string): string {
  parser ??= createParser();
  const blocks = parser.parse(text, {}).flatMap(({ children }) => (children ? [children] : []));
  const lines = blocks.map((pieces) => pieces.map(({ type, content }) => (type.endsWith('break') ? '\n' : content)));
  return lines.map((pieces) => pieces.join('')).join('\n') || text;
}

function createParser() {
  // Every command loads the report's code, and only this needs the library.
  const Parser: typeof MarkdownIt = require('markdown-it');
  // Without `reference`, no line can vanish as the definition of a link.
  const created = new Parser({ html: false, breaks: true }).disable(['image', 'reference']);
  created.validateLink = (url) => /^https?:\/\//i.test(url);
  // Its headings must not pass for the report's own.
  created.renderer.rules.heading_open = () => '<p><b>';
  created.renderer.rules.heading_close = () => '</b></p>';
  return created;
}
