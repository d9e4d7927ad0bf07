// Tells which test each line belongs to, from declarations and indentation.

import { holdsTests, isTestCode } from '../../checks/test-files.js';
import type { Edit, File } from '../finding.js';
import { anyOf, codeLinesOf, type Line } from './lines.js';

export interface TestLine extends Line {
  /** The name of the test, group or function around the line. It is empty at the top of a file. */
  test: string;
  /** Whether the line declares a test. */
  opensTest: boolean;
}

export interface TestEdit extends Edit {
  old: TestLine[];
  now: TestLine[];
}

/** A test or a group that a string names, as in JavaScript, Ruby, Elixir, Dart, Catch2, Pest and Bats. */
const TITLED =
  /^(?:await |t\.|RSpec\.|@)?[xf]?(?:it|test|describe|context|suite|specify|scenario|group|testWidgets|Run|TEST_CASE)\b(?:\.\w+(?:\(.*?\))?)*[ (]+(?<quote>['"`])(?<title>.*?)\k<quote>/;
const FUNCTION = anyOf(
  /^(?:(?:export|pub|async|public|private|internal|static|override|suspend) )*(?:def|fn|func|fun|function|void|Task) (?:\([^)]*\) )?(\w+|`[^`]+`) ?[(<]/,
  /^def (\w+)$|^(test\w+) ?\(\)|^TEST(?:_[FP])?\(\w+, ?(\w+)\)/,
);
const CLASS = /^(?:(?:public|final|internal) )*class (\w+)/;
const ANNOTATION = /^(?:@(?!test )|#\[|\[[A-Z])/;
const CONTINUATION = /^[)\]{}]/;

/** The edits that touch tests, with the lines of each side. */
export function testEdits(edits: Edit[]): TestEdit[] {
  const ifTests = (file: File | undefined) => (holdsTests(file) ? outline(file) : []);
  return edits
    .filter(({ before, after }) => holdsTests(before) || holdsTests(after))
    .map((edit) => ({ ...edit, old: ifTests(edit.before), now: ifTests(edit.after) }));
}

export const namesIn = (lines: TestLine[]): Set<string> => new Set(lines.map(({ test }) => test));

function outline(file: File): TestLine[] {
  const open: { name: string; indent: number; isClass: boolean }[] = [];
  let annotations: TestLine[] = [];
  return testCodeOf(file).map((line) => {
    const { text, indent } = line;
    const continues = CONTINUATION.test(text);
    while (!continues && indent <= (open.at(-1)?.indent ?? -1)) open.pop();

    // A function or class inside a test is a part of that test.
    const mayDeclare = open.at(-1)?.isClass ?? true;
    const className = mayDeclare ? CLASS.exec(text)?.[1] : undefined;
    const functionName = mayDeclare ? FUNCTION.exec(text)?.slice(1).find(Boolean) : undefined;
    const title = TITLED.exec(text)?.groups?.title;
    const name = title ?? className ?? functionName;
    if (name) open.push({ name, indent, isClass: name === className });

    // An annotation, however many lines it takes, belongs to the declaration that follows it.
    const opensTest = title !== undefined || /^test/i.test(functionName ?? '');
    const placed = { ...line, test: open.at(-1)?.name ?? '', opensTest };
    if (name) for (const annotation of annotations) annotation.test = name;
    const inAnnotation = annotations[0] && (continues || indent > annotations[0].indent);
    if (!name && (inAnnotation || ANNOTATION.test(text))) annotations.push(placed);
    else annotations = [];
    return placed;
  });
}

/** In a Rust source file, the assertions above the tests belong to the product. */
function testCodeOf(file: File): Line[] {
  const lines = codeLinesOf(file);
  if (isTestCode(file.path)) return lines;
  return lines.slice(lines.findIndex(({ text }) => /#\[(?:cfg\(test\)|(?:\w+::)?test\b)/.test(text)));
}
