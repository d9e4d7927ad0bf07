// Markup is built only through this tag, which escapes every value that is not markup itself.

import type MarkdownIt from 'markdown-it';
import { inert } from '../../base/text.js';

export class Markup {
  constructor(readonly source: string) {}
}

type Value = Markup | string | number | Value[];

export const NOTHING = new Markup('');

export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1] ?? '') + part));
}

export function section(heading: string, body: Value): Markup {
  const id = heading.toLowerCase().replaceAll(' ', '-');
  return html`<h2 id="${id}">${heading}</h2>${body}\n`;
}

/** A section that lists these items, if there are any. */
export function listSection(heading: string, items: Markup[]): Markup {
  return items.length > 0 ? section(heading, html`<ul class="card">${items}</ul>`) : NOTHING;
}

/** Empty text takes no paragraph. */
export function paragraph(text: string, classes = ''): Markup {
  return text ? html`<p class="${classes}">${text}</p>` : NOTHING;
}

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join('');
  return inert(String(value)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

// The agent's Markdown as markup. HTML in it stays text, it loads no image, and it links only to the web.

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
