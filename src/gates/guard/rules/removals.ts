// Finds assertions and test files that are gone, and that did not just move or take another form.
import { oneLine, plural } from '../../../base/text.js';
import type { File, Finding } from '../finding.js';
import { type Assertion, assertionsIn, isValue, termsOf } from './assertions.js';
import { lacking } from './lines.js';
import { namesIn, type TestEdit, type TestLine } from './outline.js';
import { isCode, isTestCode } from './paths.js';

export function removedTests(edits: TestEdit[]): Finding[] {
  const changes = edits.map(compare);
  const written = termsIn(changes.flatMap((change) => change.written));
  const rewritten = termsIn(changes.flatMap((change) => change.rewrittenTests));
  const losses = changes.map((change) => {
    // A test that is gone may have been folded into another, whose old lines then do its work.
    const isKept = ({ terms, test }: Assertion) => isAmong(terms, change.names.has(test) ? written : rewritten);
    const missing = change.gone.filter((assertion) => !isKept(assertion));
    return { ...change, lost: withoutEdited(missing, change) };
  });
  return losses
    .sort((a, b) => b.lost.length - a.lost.length)
    .flatMap(({ before, after, lost }) => (before && lost.length > 0 ? [describe(before, after, lost)] : []));
}

type Change = ReturnType<typeof compare>;

function compare(edit: TestEdit) {
  const [had, has] = [assertionsIn(edit.old), assertionsIn(edit.now)];
  const keyOf = ({ test, terms }: Assertion) => `${test}\n${terms.join(' ')}`;
  const written = lacking(edit.now, edit.old, ({ test, text }) => `${test}\n${text}`);
  const touched = namesIn(written);
  return {
    ...edit,
    oldNames: namesIn(edit.old),
    names: namesIn(edit.now),
    gone: lacking(had, has, keyOf),
    arrived: lacking(has, had, keyOf),
    written,
    rewrittenTests: edit.now.filter(({ test }) => touched.has(test)),
  };
}

const termsIn = (lines: TestLine[]): Set<string> => new Set(lines.flatMap(({ text }) => termsOf(text)));

/** A move, a table or a helper keeps all the values of an assertion, and at least half of its names. */
function isAmong(terms: string[], pool: Set<string>): boolean {
  const [values, names] = [terms.filter(isValue), terms.filter((term) => !isValue(term))];
  return values.every((value) => pool.has(value)) && shareIn(names, pool) >= 0.5;
}

/**
 * An assertion that was edited where it stood is left to the run of the original tests. Each new assertion can stand
 * for one old one, and only for one that it resembles.
 */
function withoutEdited(missing: Assertion[], { after, arrived, names, oldNames }: Change): Assertion[] {
  // Tests that lie in a source file cannot be put back for that run, so there only names may change.
  const isInSource = after !== undefined && !isTestCode(after.path);
  const spare = new Set(arrived);
  return missing.filter((old) => {
    for (const now of spare) {
      const isSameTest = names.has(old.test) ? now.test === old.test : !oldNames.has(now.test);
      if (!isSameTest) continue;
      const terms = new Set(now.terms);
      if (isInSource && shareIn(old.terms.filter(isValue), terms) < 1) continue;
      if (shareIn(old.terms, terms) >= 0.5) return !spare.delete(now);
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
