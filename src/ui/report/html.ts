// Markup is built only through this tag, which escapes every value that is not markup itself.
import { inert } from '../../base/text.js';

export class Markup {
  constructor(readonly source: string) {}
}

type Value = Markup | string | number | false | null | undefined | Value[];

export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join('');
  return value || value === 0 ? inert(String(value)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`) : '';
}
