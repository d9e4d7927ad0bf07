// JSON plans, such as prd.json, feature_list.json and Task Master's tasks.json. Comments and trailing commas are fine.

import { join } from 'node:path';
import type * as Jsonc from 'jsonc-parser';
import { Refusal } from '../base/errors.js';
import { textOf } from '../base/locate.js';
import { oneLine } from '../base/text.js';
import type { Edit, Format } from './format.js';
import { isFields } from './records/entries.js';
import { type Change, readRecords } from './records/read.js';

export const format: Format = {
  read(source, file) {
    const data = parseJson(source);
    const tag = currentTagOf(file);
    if (!tag || tag === 'master' || !isFields(data))
      return { drafts: readRecords(data, (change) => editJson(source, change)) };
    if (!data[tag])
      throw new Refusal(`Task Master's current tag, ${oneLine(tag, 40)}, has no tasks. Switch to one that has.`);
    return { drafts: readRecords({ [tag]: data[tag] }, (change) => editJson(source, change)), tag };
  },
};

/** Task Master keeps it in a file beside the folder of its tasks. */
function currentTagOf(file: string): string | undefined {
  const state = /[\\/]\.taskmaster[\\/]tasks[\\/][^\\/]+$/.test(file) && textOf(join(file, '../../state.json'));
  return state ? (parseJson(state) as { currentTag?: string }).currentTag : undefined;
}

/** Plain JSON is read without it. */
const jsonc = (): typeof Jsonc => require('jsonc-parser');

export function parseJson(source: string, firstLine = 1): unknown {
  try {
    return JSON.parse(source);
  } catch {
    const errors: Jsonc.ParseError[] = [];
    const data = jsonc().parse(source, errors, { allowTrailingComma: true });
    if (!errors[0]) return data;
    const line = firstLine + source.slice(0, errors[0].offset).split('\n').length - 1;
    const cause = jsonc()
      .printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&');
    throw new Refusal(`line ${line}: it is not valid JSON (${cause.toLowerCase()}). Mend it there.`);
  }
}

export function editJson(source: string, { path, key, value }: Change): Edit {
  const root = jsonc().parseTree(source, [], { allowTrailingComma: true }) as Jsonc.Node;
  const fields = jsonc().findNodeAtLocation(root, path)?.children ?? [];
  // Of two fields with one name, the last is the one that was read.
  const old = fields.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  if (old) return { start: old.offset, end: old.offset + old.length, text: JSON.stringify(value) };

  const last = fields.at(-1) as Jsonc.Node;
  const before = source.slice(0, last.offset);
  const gap = /(?:\r?\n)?[ \t]*$/.exec(before.slice(before.trimEnd().length))?.[0];
  const end = last.offset + last.length;
  return { start: end, end, text: `,${gap}"${key}": ${JSON.stringify(value)}` };
}
