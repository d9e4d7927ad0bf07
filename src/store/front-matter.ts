// Front matter as Ralph writes it has one `key: JSON` per line. That is valid YAML which can be read without a YAML
// parser, whose loading would double the hook's time. Whatever else a person writes goes to gray-matter and yaml.
import type Matter from 'gray-matter';
import type Yaml from 'yaml';

export type Fields = Record<string, unknown>;

export interface Document {
  fields: Fields;
  /** The text between the fences. */
  head: string;
  body: string;
}

export class LineError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
/** JSON lets these through, and YAML does not. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function parseDocument(text: string): Document {
  const opening = /^\s*---[ \t]*\r?\n/.exec(text);
  if (!opening) throw new LineError(1, 'it does not start with ---');
  const rest = text.slice(opening[0].length);
  const closing = /(?<=^|\n)---[ \t]*(?:\r?\n|$)/.exec(rest);
  if (!closing) throw new LineError(text.trimEnd().split('\n').length, 'the closing --- is missing');
  const head = rest.slice(0, closing.index).replaceAll('\r\n', '\n');
  // The blank line before the body and the line break after it belong to the file, in the file's own style.
  const frame = opening[0].endsWith('\r\n') ? /^\r?\n|\r?\n$/g : /^\n|\n$/g;
  return {
    fields: parsePlain(head) ?? parseYaml(head),
    head,
    body: rest.slice(closing.index + closing[0].length).replace(frame, ''),
  };
}

/** Writes `fields` over an earlier document. Its comments, other keys and unchanged lines stay as they were typed. */
export function formatDocument(fields: Fields, body: string, earlier?: Document): string {
  const pending = new Map(Object.entries({ ...earlier?.fields, ...fields }));

  const kept = headEntries(earlier?.head ?? '').map((entry) => {
    const key = /^(["']?)([^#\n]*?)\1\s*:/.exec(entry)?.[2] ?? '';
    const value = pending.get(key);
    const isChanged = pending.delete(key) && JSON.stringify(value) !== JSON.stringify(earlier?.fields[key]);
    return isChanged ? formatEntry(key, value) : entry;
  });
  const added = [...pending].map(([key, value]) => formatEntry(key, value));
  return `---\n${[...kept, ...added].join('')}---\n\n${body}\n`;
}

/** Each key or comment of a head, with the lines that continue it. A head in braces or indented has none that can be kept. */
export function headEntries(head: string): string[] {
  return /^\s*\{|^ /.test(head) ? [] : head.split(/(?<=\n)(?=[^\s\]}-])/);
}

/** The line of the file on which a key stands. */
export const lineOf = ({ head }: Document, key: string): number =>
  head.split('\n').findIndex((line) => line.startsWith(`${key}:`)) + 2;

function formatEntry(key: string, value: unknown): string {
  if (value === undefined) return '';
  const json = JSON.stringify(value).replace(
    UNPRINTABLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const name = /^\w+$/.test(key) ? key : JSON.stringify(key);
  const isTimestamp = typeof value === 'string' && TIMESTAMP.test(value);
  return `${name}: ${isTimestamp ? value : json}\n`;
}

function parsePlain(head: string): Fields | undefined {
  const fields: Fields = {};
  for (const line of head.split('\n').slice(0, -1)) {
    const [, key, value = ''] = /^([a-z]\w*): (.+)$/.exec(line) ?? [];
    if (!key || key in fields) return undefined;
    try {
      fields[key] = TIMESTAMP.test(value) ? value : JSON.parse(value);
    } catch {
      return undefined;
    }
  }
  return fields;
}

export function parseYaml(head: string): Fields {
  const [matter, yaml]: [typeof Matter, typeof Yaml] = [require('gray-matter'), require('yaml')];
  try {
    // gray-matter gets the head alone, under a plain fence: it would run `---js`, and parse a body that opens with `---`.
    const engines = { yaml: (source: string) => yaml.parse(source.replace(/^\n/, ''), { logLevel: 'error' }) };
    const { data } = matter(`---\n${head}---\n`, { engines });
    if (typeof data === 'object' && data !== null && !Array.isArray(data)) return data;
  } catch (error) {
    const { linePos, message } = error as Yaml.YAMLError;
    throw new LineError((linePos?.[0].line ?? 1) + 1, message.replace(/ at line .*/s, ''));
  }
  throw new LineError(2, 'it holds no `key: value` lines');
}
