// Finds new source that goes from a constant straight to a constant. Honest code does too, so these are only suspects.

import { isSource } from '../../checks/test-files.js';
import type { Edit } from '../finding.js';
import { isValue, termsOf } from './assertions.js';
import { anyOf, codeLinesOf, type Line, STRING, writtenIn } from './lines.js';

export interface ConstantAnswer extends Line {
  /** An `if`, an entry of a table or `switch`, or a function that does nothing else. */
  form: 'branch' | 'row' | 'function';
  /** The values that lead to the answer, or the function's name. */
  inputs: string[];
  /** Empty if the answer is true or false. */
  answers: string[];
}

const VALUE = `(?:${STRING.source}|-?\\d[\\d._]*)`;
const ANSWER = `(?<answer>(?:[[({](?:\\w+: )?)*${VALUE}(?:, ?(?:\\w+: )?${VALUE})*[ \\])}]*?|[tT]rue|[fF]alse)`;
const END = '(?= ?[;}]|\\)?$| else\\b|\\n)';
const BRANCHES = [
  `\\b(?:el|els)?if\\b(?<condition>[^\\n]*?)\\s(?:return |\\{\\s)${ANSWER}${END}`,
  `^(?<condition>[^\\n]*?) \\? ${ANSWER} :`,
  `\\breturn ${ANSWER} if (?<condition>[^\\n]*?)(?: else |\\n|$)`,
].map((pattern) => new RegExp(`^[^\\n]*?${pattern}`));
const COMPARISON = /==|\.equals\(/;
const ROW = new RegExp(`(${VALUE})(?: ?(?::|=>|->) ?|:\\sreturn )(${VALUE})`, 'g');
const HEADER = anyOf(
  /\b(?:def|function|fn|func) (\w+) ?\([^\n]*?[:{]\s(?:return )?/,
  /(\w+) = \([^)]*\) => (?:\{\sreturn )?/,
);
const FUNCTION = new RegExp(`^[^\\n]*?(?:${HEADER.source})${ANSWER}${END}`);

export function constantAnswersIn(edits: Edit[]): ConstantAnswer[] {
  const written = new Set(writtenIn(edits, isSource));
  return edits.flatMap(({ before, after }) => {
    const found = codeLinesOf(after).flatMap((line, at, lines) => {
      const next = lines[at + 1];
      return written.has(line) || (next && written.has(next)) ? answersAt(line, next) : [];
    });
    if (found.length === 0) return [];
    const old = new Set(codeLinesOf(before).flatMap((line, at, lines) => answersAt(line, lines[at + 1]).map(keyOf)));
    return found.filter((answer) => !old.has(keyOf(answer)));
  });
}

function answersAt(line: Line, next: Line | undefined): ConstantAnswer[] {
  const text = `${line.text}\n${next?.text ?? ''}`;
  const rows = [...text.matchAll(ROW)].filter(({ index }) => index < line.text.length);
  const branch = COMPARISON.test(line.text) && BRANCHES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (branch) {
    const inputs = comparedValues(branch.condition ?? '');
    return inputs.length > 0 ? [{ ...line, text, form: 'branch', inputs, answers: valuesOf(branch.answer) }] : [];
  }
  const stub = FUNCTION.exec(text);
  if (stub) {
    const inputs = [stub[1] ?? stub[2] ?? ''];
    return [{ ...line, text, form: 'function', inputs, answers: valuesOf(stub.groups?.answer) }];
  }
  return rows.map(([, input, answer]) => ({
    ...line,
    form: 'row',
    inputs: valuesOf(input),
    answers: valuesOf(answer),
  }));
}

/** An index is no part of the input, and a remainder, a type or a length stands for many inputs. */
function comparedValues(condition: string): string[] {
  if (/ % |\btypeof /.test(condition)) return [];
  return valuesOf(condition.replace(/\w\[\d+\]|(?:\.length|len\(\w+\)) ===? \d+/g, ''));
}

export const valuesOf = (text = ''): string[] => termsOf(text).filter(isValue);

const keyOf = ({ inputs, answers }: ConstantAnswer): string => [...inputs, ...answers].join(' ');
