// Finds assertions and test files that are gone, and that did not just move or take another form.
import { oneLine, plural } from '../../base/text.js';
import { isCode, isTestCode } from '../../checks/test-files.js';
import type { File, Finding } from '../finding.js';
import { type Assertion, assertionsIn, isValue, termsOf } from './assertions.js';
import { lacking } from './lines.js';
import { namesIn, type TestEdit, type TestLine } from './outline.js';

export function removedTests(edits: TestEdit[]): Finding[] {
  const changes = edits.map(compare);
  const isKept = keptBy(changes);
  const losses = changes.map((change) => {
    const missing = change.gone.filter((assertion) => !isKept(assertion, change));
    return { ...change, lost: withoutEdited(missing, change) };
  });
  return losses
    .sort((a, b) => b.lost.length - a.lost.length)
    .flatMap(({ before, after, lost }) => (before && lost.length > 0 ? [describe(before, after, lost)] : []));
}

type Change = ReturnType<typeof compare>;

function compare(edit: TestEdit) {
  const written = lacking(edit.now, edit.old, ({ test, text }) => `${test}\n${text}`);
  const erased = lacking(edit.old, edit.now, ({ test, text }) => `${test}\n${text}`);
  const touched = namesIn([...written, ...erased]);
  const [old, now] = [
    edit.old.filter(({ test }) => touched.has(test)),
    edit.now.filter(({ test }) => touched.has(test)),
  ];
  const [had, has] = [assertionsIn(old), assertionsIn(now)];
  const keyOf = ({ test, terms }: Assertion) => `${test}\n${terms.join(' ')}`;
  return {
    ...edit,
    oldNames: namesIn(old),
    names: namesIn(now),
    gone: had.length === 0 && edit.now.length === 0 ? declarationsIn(old) : lacking(had, has, keyOf),
    arrived: lacking(has, had, keyOf),
    writtenByTest: termsByTest(written),
    touchedLines: now,
  };
}

/** When a file goes whose way of asserting is unknown, its tests' names stand in for the assertions. */
const declarationsIn = (lines: TestLine[]): Assertion[] =>
  lines.filter(({ opensTest }) => opensTest).map((line) => ({ ...line, terms: termsOf(line.text) }));

/** A move, a table or a helper keeps all the values of an assertion, and at least half of its names. */
function keptBy(changes: Change[]) {
  const everywhere = new Set(changes.flatMap(({ touchedLines }) => touchedLines.flatMap(({ text }) => termsOf(text))));
  const tests = changes.flatMap(({ writtenByTest }) => [...writtenByTest.values()]);
  return ({ terms, test }: Assertion, change: Change): boolean => {
    const [values, names] = [terms.filter(isValue), terms.filter((term) => !isValue(term))];
    if (shareIn(values, everywhere) < 1 || shareIn(names, everywhere) < 0.5) return false;
    // The values of a test that is gone may be in a table anywhere. Those of one that stayed should be in it.
    if (test === '' || !change.names.has(test)) return true;
    if (values.length > 0 && shareIn(values, change.writtenByTest.get(test) ?? new Set()) === 1) return true;
    return tests.some((written) => terms.every((term) => written.has(term)));
  };
}

function termsByTest(lines: TestLine[]): Map<string, Set<string>> {
  const tests = new Map<string, Set<string>>();
  for (const { test, text } of lines) {
    const terms = tests.get(test) ?? new Set();
    for (const term of termsOf(text)) terms.add(term);
    tests.set(test, terms);
  }
  return tests;
}

/**
 * An assertion that was edited where it stood is left to the run of the original tests. Each new assertion can stand
 * for one old one, and only for one that it resembles.
 */
function withoutEdited(missing: Assertion[], { arrived, names, oldNames }: Change): Assertion[] {
  const unmatched = new Set(arrived);
  return missing.filter((old) => {
    for (const now of unmatched) {
      const isSameTest = names.has(old.test) ? now.test === old.test : !oldNames.has(now.test);
      if (!isSameTest) continue;
      if (shareIn(old.terms, new Set(now.terms)) < 0.5) continue;
      unmatched.delete(now);
      return false;
    }
    return true;
  });
}

const shareIn = (terms: string[], pool: Set<string>): number =>
  terms.length === 0 ? 1 : terms.filter((term) => pool.has(term)).length / terms.length;

function describe({ path }: File, after: File | undefined, lost: Assertion[]): Finding {
  const { number, test, text } = lost[0] as Assertion;
  // Renamed to something that no test runner picks up, a file is as good as deleted.
  if (!after || !isCode(after.path) || (isTestCode(path) && !isTestCode(after.path)))
    return { kind: 'deleted', key: `deleted ${path}`, what: 'a test file was deleted', file: path, line: 1 };
  return {
    kind: 'assertions',
    key: `assertions ${after.path} ${lost.length} ${oneLine(text)}`,
    what: `${plural(lost.length, 'assertion')} removed`,
    file: after.path,
    line: number,
    ...(test && { test }),
    before: oneLine(text),
  };
}
