// Markup is built only through this tag, which escapes every value that is not markup itself.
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
