// YAML plans, such as Ralphy's tasks.yaml. They have the same fields as JSON ones.
import { type Document, isMap, isNode, isScalar, parseDocument, visit } from 'yaml';
import { Refusal } from '../base/errors.js';
import type { Edit, Format } from './format.js';
import { type Change, readRecords } from './records/read.js';

export const format: Format = {
  read(source) {
    // YAML allows a lone carriage return to end a line, but the parser does not. No offset moves.
    const document = parseDocument(source.replace(/\r(?!\n)/g, '\n'), { merge: true });
    const [error] = document.errors;
    if (error) {
      const cause = error.message.replace(/ at line \d.*/s, '');
      throw new Refusal(`line ${error.linePos?.[0].line}: it is not valid YAML (${cause}). Mend it there.`);
    }
    keepTrailingZeros(document);
    return { drafts: readRecords(document.toJS(), (change) => editYaml(source, document, change), 'completed') };
  },
};

/** As an id, 1.10 is not 1.1. */
function keepTrailingZeros(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && /^\d+\.\d+0$/.test(node.source ?? '')) node.value = node.source;
    },
  });
}

function editYaml(source: string, document: Document, { path, key, value }: Change): Edit {
  const task = document.getIn(path, true);
  if (!isMap(task)) throw new Refusal('A task that is a YAML alias cannot be marked. Write it out in the plan.');

  const old = task.get(key, true);
  if (old?.range) {
    const [start, end] = old.range;
    const quote = /^["']/.exec(source.slice(start, end))?.[0] ?? '';
    const gap = source[start - 1] === ':' ? ' ' : '';
    const beforeComment = source[end] === '#' ? ' ' : '';
    return { start, end, text: `${gap}${quote}${value}${quote}${beforeComment}` };
  }

  // The new field goes after a plain one, since a list or a block of text has no clear end.
  const plain = task.items.findLast((pair) => isScalar(pair.value) && !pair.value.type?.startsWith('BLOCK'))?.value;
  const [start = 0] = task.range ?? [];
  const field = `${key}: ${value}`;
  if (task.flow) return insertion(start + 1, `${field}, `);
  const column = start - Math.max(source.lastIndexOf('\n', start), source.lastIndexOf('\r', start)) - 1;
  const newLine = (/\r\n?|\n/.exec(source)?.[0] ?? '\n') + ' '.repeat(column);
  if (!isNode(plain) || !plain.range) return insertion(start, field + newLine);
  const valueEnd = plain.range[1];
  return insertion(valueEnd + source.slice(valueEnd).search(/[\r\n]|$/), newLine + field);
}

const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });
