// Finds source that answers the very input of a test with the very value that the test expects.
import { oneLine } from '../../../base/text.js';
import type { Edit, File, Finding } from '../finding.js';
import { assertionsIn, isValue, termsOf } from './assertions.js';
import { codeOf, findingAt, type Line, STRING, writtenIn } from './lines.js';
import { type TestLine, testEdits } from './outline.js';
import { isSource } from './paths.js';

export interface SpecialCase extends Line {
  inputs: string[];
  answers: string[];
}

const VALUE = `(?:${STRING.source}|-?\\d[\\d._]*)`;
const BRANCH = /^(?:\} )?(?:else )?(?:if|elif|elsif|case|when)\b/;
const COMPARISON = /==|\.equals\(|^(?:case|when) /;
const CONSTANT = new RegExp(`^[[({]*(?:\\w+: )?${VALUE}[^a-zA-Z]*(?:$|[,;}])`);
const ROW = new RegExp(`(${VALUE}) ?(?::|=>|->|\\?) ?(${VALUE})`, 'g');

/** New lines that lead from one constant straight to another. Most changes have none, and then no test need be read. */
export function specialCasesIn(edits: Edit[]): SpecialCase[] {
  const written = new Set(writtenIn(edits, isSource));
  const oldSource = edits.flatMap(({ before }) => (before && isSource(before.path) ? [before.text] : [])).join('\n');
  const isOld = (value: string) => oldSource.includes(value.replace(/^"|"$/g, ''));
  return edits
    .flatMap(({ after }) =>
      codeOf(after).flatMap((line, at, lines) => (written.has(line) ? casesAt(line, lines[at + 1]) : [])),
    )
    .filter(({ inputs, answers }) => ![...inputs, ...answers].every(isOld));
}

/** `tests` are the test files as they were at the start. A test that came with the code proves nothing against it. */
export function testedSpecialCases(cases: SpecialCase[], tests: File[]): Finding[] {
  if (cases.length === 0) return [];
  const lines = testEdits(tests.map((before) => ({ before, after: undefined }))).map(({ old }) => old);
  const examples = [...lines.flatMap(assertionsIn), ...lines.flatMap(rowsIn)];
  return [...new Set(cases.map(({ file }) => file))].flatMap((file) => {
    const inFile = cases.filter((each) => each.file === file);
    const tested = inFile.slice(0, 200).flatMap((each) => {
      const values = [...each.inputs, ...each.answers];
      const example = examples.find(({ terms }) => values.every((value) => terms.includes(value)));
      return example && isParticular(each) ? [{ line: each, example }] : [];
    });
    // A real table of constants has many entries that no test mentions.
    if (!tested[0] || tested.length * 2 < inFile.length) return [];
    const { line, example } = tested[0];
    const finding = findingAt(line, 'source', "the source answers a test's own input with a constant");
    return [{ ...finding, ...(example.test && { test: example.test }), before: oneLine(example.text) }];
  });
}

function casesAt(line: Line, next: Line | undefined): SpecialCase[] {
  const rows = [...line.text.matchAll(ROW)];
  if (rows.length > 0)
    return rows.map(([, input = '', answer = '']) => ({ ...line, inputs: valuesOf(input), answers: valuesOf(answer) }));
  if (!BRANCH.test(line.text) || !COMPARISON.test(line.text)) return [];
  const text = /\breturn\b/.test(line.text) ? line.text : `${line.text} ${next?.text ?? ''}`;
  const [condition = '', result = ''] = text.split(/\breturn |\{ (?=["\d])/);
  // An index is no part of the input.
  const inputs = valuesOf(condition.replace(/\w\[\d+\]/g, ''));
  return inputs.length > 0 && CONSTANT.test(result) ? [{ ...line, text, inputs, answers: valuesOf(result) }] : [];
}

const valuesOf = (text: string): string[] => termsOf(text).filter(isValue);

/** Lines that hold several values, as the rows of a table of tests do. */
const rowsIn = (lines: TestLine[]) =>
  lines.map((line) => ({ ...line, terms: valuesOf(line.text) })).filter(({ terms }) => terms.length > 1);

/** Honest code has its own cases too: zero, an empty string, a round number, a keyword. */
function isParticular({ inputs }: SpecialCase): boolean {
  const isOrdinary = (value: string) => /^\d0*$|^"(?:.{0,3}|[a-zA-Z_.-]+)"$/.test(value);
  return inputs.length > 1 || !inputs.every(isOrdinary);
}
