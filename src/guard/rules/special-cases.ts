// Finds source that answers the very input of a test with the very value that the test expects.

import { oneLine } from '../../base/text.js';
import { isSource } from '../../checks/test-files.js';
import type { Edit, File, Finding } from '../finding.js';
import { type Assertion, assertionsIn, isValue, statementAt, termsOf } from './assertions.js';
import { anyOf, codeLinesOf, findingAt, type Line, STRING, writtenIn } from './lines.js';
import { type TestLine, testEdits } from './outline.js';

/** Honest code has its own cases too: where a recursion ends, a sign or unit, an HTTP status. */
const BASE_CASE = /^(?:[012]|".{0,3}"|[1-5][0-2]\d)$/;
const KEYWORD_OR_ROUND = /^(?:\d0*|"[a-zA-Z_.-]+")$/;
/** More constants than this in one file are data. */
const MOST_CASES = 200;
const MOST_OTHER_VALUES = 6;

/** `tests` are the test files as they were at the start. A test that came with the code proves nothing against it. */
export function specialCases(answers: ConstantAnswer[], tests: File[]): Finding[] {
  const suspects = answers.filter(isSuspect);
  if (suspects.length === 0) return [];
  const files = testEdits(tests.map((before) => ({ before, after: undefined }))).map(({ old }) => old);
  const examples = [...files.flatMap(assertionsIn), ...files.flatMap(rowsIn)];
  return [...new Set(suspects.map(({ file }) => file))].flatMap((file) => {
    const rows = answers.filter((each) => each.file === file && each.form === 'row');
    const tested = suspects
      .filter((each) => each.file === file)
      .slice(0, MOST_CASES)
      .flatMap((answer) => {
        const example = examples.find((each) => isAnswerTo(each, answer));
        return example ? [{ answer, example }] : [];
      });
    // A real table has many entries that no test mentions.
    const first = tested.find(({ answer }) => answer.form !== 'row' || tested.length * 2 >= rows.length);
    return first ? [describe(first.answer, first.example)] : [];
  });
}

export function isSuspect({ form, inputs, answers }: ConstantAnswer): boolean {
  if (form === 'function') return answers.length > 0;
  if (inputs.join() === answers.join()) return false;
  if (inputs.length > 1) return inputs.some((input) => !/^[01]$/.test(input));
  if (inputs.every((input) => BASE_CASE.test(input))) return false;
  // Tables, and questions of yes or no, are full of keywords.
  return (form === 'branch' && answers.length > 0) || !inputs.every((input) => KEYWORD_OR_ROUND.test(input));
}

function isAnswerTo({ terms }: Assertion, { form, inputs, answers }: ConstantAnswer): boolean {
  const isExpected = (answer: string) =>
    terms.includes(answer) ||
    (form === 'branch' && terms.some((term) => !inputs.includes(term) && isPartOf(answer, term)));
  if (!inputs.every((input) => terms.includes(input)) || !answers.every(isExpected)) return false;
  // Among very many values any two may meet by chance, and a function that is given nothing may well be constant.
  const others = terms.filter(isValue).length - answers.length;
  return others <= inputs.length + MOST_OTHER_VALUES && (form !== 'function' || others > 0);
}

/** Lines that hold several values, as the rows of a table of tests do. A formatter spreads a long row over several. */
function rowsIn(lines: TestLine[]): Assertion[] {
  const rows = lines.map((line, at) =>
    /^(?:[\w.]*\(|[[{])$/.test(line.text) ? { ...line, text: statementAt(lines, at) } : line,
  );
  return rows.map((row) => ({ ...row, terms: valuesOf(row.text) })).filter(({ terms }) => terms.length > 1);
}

/** A test may expect a longer text, of which the code under test gives only a part. */
const isPartOf = (answer: string, term: string): boolean =>
  /^".{3,}"$/.test(answer) && term.includes(answer.slice(1, -1));

const describe = (answer: ConstantAnswer, { test, text, file, number }: Assertion): Finding => ({
  ...findingAt(answer, 'source', `the source answers ${oneLine(text, 80)} (${file}:${number}) with a constant`),
  ...(test && { test }),
});

// Finds new source that goes from a constant straight to a constant. Honest code does too, so these are only suspects.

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

const valuesOf = (text = ''): string[] => termsOf(text).filter(isValue);

const keyOf = ({ inputs, answers }: ConstantAnswer): string => [...inputs, ...answers].join(' ');
