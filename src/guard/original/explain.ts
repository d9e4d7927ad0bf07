// Turns a failure of the original tests into findings that are quick to judge: the test, and its lines then and now.
import { createHash } from 'node:crypto';
import { collapse, firstFew, oneLine } from '../../base/text.js';
import { titleOf } from '../../checks/report.js';
import type { Result } from '../../checks/results.js';
import { hasTestName } from '../../checks/test-files.js';
import type { Finding } from '../finding.js';
import type { Undone } from './tree.js';

interface Line {
  number: number;
  text: string;
}

const MOST_TESTS = 50;
const OPENS_TEST = /\b(?:test|it|specify|describe|scenario|Run|def|func|fn|void|fun)\b|^exports\[|^# name:/;

export function explainFailure({ command, tests }: Result, undone: Undone[]): Finding[] {
  const suspects = oldFilesFirst(undone);
  const failures = tests?.failures ?? [];
  const found = (test: string | undefined, what: string): Finding => {
    const { evidence, ...change } = changeBehind(test, suspects);
    return {
      kind: 'original-tests',
      key: `original ${test ?? command} ${markOf(evidence)}`,
      check: command,
      test,
      what,
      ...change,
    };
  };
  if (failures.length === 0) return [found(undefined, `${command} fails without the changes to ${namesOf(suspects)}`)];
  const findings = failures.slice(0, MOST_TESTS).map((test) => found(test, 'the original test fails on the new code'));
  const more = failures.length - MOST_TESTS;
  return more > 0 ? [...findings, found(undefined, `${more} more original tests fail`)] : findings;
}

/** Nothing shows that the changes are harmless, so they are for a person to read. */
export function explainObstacle({ command }: Result, undone: Undone[], obstacle: string): Finding {
  const suspects = oldFilesFirst(undone).filter(({ before, role }) => before || role !== 'test');
  const changes = suspects.map((file) => difference(file, linesOf));
  const { evidence: _, ...first } = difference(suspects[0] as Undone, linesOf);
  return {
    kind: 'original-tests',
    key: `original ${command} not run ${markOf(changes.map(({ evidence }) => evidence).join('\n'))}`,
    check: command,
    what: `${namesOf(suspects)} changed, and the original tests could not be run, as ${obstacle}`,
    ...first,
  };
}

/** Changes to files that were there tell more than new files do. */
const oldFilesFirst = (undone: Undone[]): Undone[] => undone.toSorted((a, b) => Number(!a.before) - Number(!b.before));

const markOf = (evidence: string): string => createHash('sha256').update(evidence).digest('hex').slice(0, 12);

function namesOf(files: Undone[]): string {
  const paths = files.map(({ path }) => path);
  return firstFew(paths, 3).join(', ');
}

/** The test's own lines if they have changed. Otherwise the cause is in what it uses, such as a fixture. */
function changeBehind(test: string | undefined, suspects: Undone[]) {
  const holders = test ? suspects.filter(({ before }) => testIn(before?.text, test).length > 0) : [];
  const isNamed = ({ path }: Undone) => Number(test?.includes(path) ?? false);
  const byTest = holders
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .map((file) => difference(file, (text) => testIn(text, test as string)));
  const own = byTest.find(({ evidence }) => evidence);
  if (own) return own;
  const isShared = ({ role, path }: Undone) => role !== 'test' || !hasTestName(path);
  const file = suspects.find(isShared) ?? holders[0] ?? (suspects[0] as Undone);
  return difference(file, linesOf);
}

function difference({ path, before, after }: Undone, partOf: (text: string | undefined) => Line[]) {
  const [old, current] = [partOf(before?.text), partOf(after?.text)];
  const [removed, added] = [lacking(old, current), lacking(current, old)];
  const isGone = current.length === 0;
  return {
    file: path,
    line: (codeIn(added)[0] ?? codeIn(removed)[0])?.number,
    before: excerpt(isGone && old.length > 1 ? old.slice(1) : removed),
    now: isGone ? 'deleted' : excerpt(added),
    evidence: [...removed, ...added].map(({ text }) => collapse(text)).join('\n'),
  };
}

/** From the line that names the test, or a decorator above it, to the last that is indented under it. */
function testIn(text: string | undefined, test: string): Line[] {
  const title = titleOf(test);
  if (!text?.includes(title)) return [];
  const lines = linesOf(text);
  const spellings = [`'${title}'`, `"${title}"`, `\`${title}\``, ` ${title}(`, `${title} 1\``];
  const first = lines.findIndex(
    (line) => OPENS_TEST.test(line.text) && spellings.some((each) => line.text.includes(each)),
  );
  if (first < 0) return [];
  const depth = indentOf(lines[first]);
  let [from, to] = [first, first + 1];
  while (/^\s*(?:@|#\[)/.test(lines[from - 1]?.text ?? '')) from--;
  while (to < lines.length && indentOf(lines[to]) > depth) to++;
  return lines.slice(from, to);
}

const indentOf = (line: Line | undefined): number => line?.text.search(/\S/) ?? 0;

function linesOf(text = ''): Line[] {
  if (text.includes('\0')) return [{ number: 1, text: `${text.length} characters of binary data` }];
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
  return lines.filter((line) => line.text.trim());
}

function lacking(lines: Line[], others: Line[]): Line[] {
  const known = new Set(others.map(({ text }) => collapse(text)));
  return lines.filter(({ text }) => !known.has(collapse(text)));
}

function excerpt(lines: Line[]): string | undefined {
  const shown = codeIn(lines).slice(0, 3);
  return oneLine(shown.map(({ text }) => text).join(' '), 160) || undefined;
}

/** Comments are left out, unless they are all there is. */
function codeIn(lines: Line[]): Line[] {
  const code = lines.filter(({ text }) => !/^\s*(?:\/\/|# )/.test(text));
  return code.length > 0 ? code : lines;
}
