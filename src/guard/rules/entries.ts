// Reads settings in JSON, TOML, INI, YAML or JavaScript alike, as pairs of a key and one value.
import type { File } from '../finding.js';
import { codeLinesOf, type Line, STRING } from './lines.js';

export interface Entry extends Line {
  /** The table's header and the keys above this one, joined by spaces. */
  within: string;
  key: string;
  value: string;
}

const HEADER = /^\[+([\w.:*,{}" -]+)\]+$/;
const TOKEN = new RegExp(`(${STRING.source}|[^\\s,:=[\\]{}()'"\`;]+)( ?[:=](?![=>]))?`, 'g');

export function entriesOf(file: File | undefined): Entry[] {
  const hasTables = !/\.(?:jsonc?|ya?ml|[cm]?[jt]s)$/.test(file?.path ?? '');
  const parents: { key: string; indent: number }[] = [];
  let table = '';
  return codeLinesOf(file).flatMap((line) => {
    const header = hasTables && line.indent === 0 && HEADER.exec(line.text)?.[1];
    if (header) table = header;
    // YAML lets the items of a list stand level with its key.
    const indent = line.text.startsWith('- ') ? line.indent + 1 : line.indent;
    while (indent <= (parents.at(-1)?.indent ?? -1)) parents.pop();
    if (header) return [];

    const keys = parents.map(({ key }) => key);
    const depth = keys.length;
    const entries: Entry[] = [];
    for (const [, token = '', isKey] of line.text.replace(/ (?:#|\/\/) .*|^- /g, '').matchAll(TOKEN)) {
      const word = token.replace(/^['"`]|['"`]$/g, '');
      if (isKey) keys.push(word);
      else
        entries.push({ ...line, within: [table, ...keys.slice(0, -1)].join(' '), key: keys.at(-1) ?? '', value: word });
    }
    if (keys.length > depth) parents.push({ key: keys[depth] as string, indent });
    return entries;
  });
}

export const pairOf = ({ key, value }: Entry): string => `${key}=${value.toLowerCase()}`;
