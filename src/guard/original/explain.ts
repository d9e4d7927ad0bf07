// Turns a failure of the original tests into findings that are quick to judge: one for each change, with its lines.

import { createHash } from 'node:crypto';
import { firstFew, oneLine } from '../../base/text.js';
import { titleOf } from '../../checks/report.js';
import type { Result } from '../../checks/results.js';
import { hasTestName } from '../../checks/test-files.js';
import type { Edit, Finding } from '../finding.js';
import { type Line, linesOf, withoutStrings } from '../rules/lines.js';
import type { Undone } from './tree.js';

/** The change that has made a test pass. `evidence` tells it from any other, and lines are quoted only where they are sure. */
type Cause = Pick<Finding, 'file' | 'line' | 'before' | 'now'> & { evidence: string };

const MOST_TESTS = 500;
const OPENS_TEST = /\b(?:test|it|specify|describe|scenario|Run|def|func|fn|void|fun)\b|^exports\[|^# name:/;

export function explainFailure({ command, tests }: Result, undone: Undone[]): Finding[] {
  const suspects = oldFilesFirst(undone);
  const found = ({ evidence, ...place }: Cause, what: string): Finding => {
    return {
      kind: 'original-tests',
      key: `original ${place.file} ${markOf(evidence)}`,
      check: command,
      what,
      ...place,
    };
  };

  const failures = (tests?.failures ?? []).slice(0, MOST_TESTS);
  if (failures.length === 0) {
    return [found(sharedCause('', suspects), `${command} fails without the changes to ${namesOf(suspects)}`)];
  }

  const groups = new Map<string, { cause: Cause; names: string[] }>();
  for (const test of failures) {
    const cause = ownCause(test, suspects) ?? sharedCause(test, suspects);
    const key = `${cause.file} ${cause.evidence}`;
    groups.set(key, { cause, names: [...(groups.get(key)?.names ?? []), test] });
  }
  return [...groups.values()].map(({ cause, names }) => {
    const which = names.length === 1 ? 'the original test fails' : `${names.length} original tests fail`;
    const what = `${which} on the new code${names.length === 1 ? '' : ', such as'}`;
    return { ...found(cause, what), test: names[0], tests: names.length };
  });
}

/** Nothing shows that the changes are harmless, so they are for a person to read. */
export function explainObstacle({ command }: Result, undone: Undone[], obstacle: string): Finding {
  const suspects = oldFilesFirst(undone).filter(({ before, role }) => before || role !== 'test');
  const changes = suspects.map((file) => difference(file, linesOf));
  const { evidence: _, ...first } = changes[0] as Cause;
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

const namesOf = (files: Undone[]): string =>
  firstFew(
    files.map(({ path }) => path),
    3,
  ).join(', ');

/** The test's own lines, if they have changed. */
function ownCause(test: string, suspects: Undone[]): Cause | undefined {
  const isNamed = ({ path }: Undone) => Number(test.includes(path));
  return suspects
    .filter(({ before }) => testIn(before, test).length > 0)
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .map((file) => difference(file, (side) => testIn(side, test)))
    .find(({ evidence }) => evidence);
}

/** The cause is in what the test uses, such as a table or a fixture, or the runner names an assertion and no test. */
function sharedCause(test: string, suspects: Undone[]): Cause {
  const isShared = ({ role, path }: Undone) => role !== 'test' || !hasTestName(path);
  const holders = suspects.filter((file) => test.includes(file.path) || testIn(file.before, test).length > 0);
  const files = holders.length > 0 ? [...new Set([...holders, ...suspects.filter(isShared)])] : suspects;
  const places = files.flatMap((file) =>
    hunksOf(linesOf(file.before), linesOf(file.after)).map((hunk) => ({ file, hunk })),
  );
  if (places.length === 0) return difference(files.find(isShared) ?? (files[0] as Undone), linesOf);

  const words = (/\[(.+)\]$/.exec(test)?.[1]?.split('-') ?? [titleOf(test)]).filter(Boolean);
  const named = places.filter(
    ({ hunk }) => words.length > 0 && words.every((word) => textOf(hunk.removed).includes(word)),
  );
  const candidates = named.length > 0 ? named : places;
  const { file, hunk } = candidates[0] as (typeof places)[number];
  if (candidates.length === 1) return quote(file.path, hunk, !file.after);
  return {
    file: file.path,
    evidence: textOf(candidates.flatMap((each) => [...each.hunk.removed, ...each.hunk.added])),
  };
}

function difference({ path, before, after }: Undone, partOf: (file: Edit['after']) => Line[]): Cause {
  const [old, current] = [partOf(before), partOf(after)];
  const isGone = current.length === 0;
  const removed = isGone && old.length > 1 ? old.slice(1) : linesNotIn(old, current);
  return quote(path, { removed, added: linesNotIn(current, old) }, isGone);
}

function quote(file: string, { removed, added }: Hunk, isGone: boolean): Cause {
  return {
    file,
    line: (codeIn(added)[0] ?? codeIn(removed)[0])?.number,
    before: excerpt(removed),
    now: isGone ? 'deleted' : excerpt(added),
    evidence: textOf([...removed, ...added]),
  };
}

/** From the line that names the test, or a decorator above it, to the last that is indented under it. */
function testIn(file: Edit['after'], test: string): Line[] {
  const title = titleOf(test);
  if (!title || !file?.text.includes(title)) return [];
  const lines = linesOf(file);
  const spellings = [`'${title}'`, `"${title}"`, `\`${title}\``, ` ${title}(`, `${title} 1\``];
  const first = lines.findIndex(
    ({ text }) => OPENS_TEST.test(withoutStrings(text)) && spellings.some((each) => text.includes(each)),
  );
  if (first < 0) return [];

  const depth = lines[first]?.indent ?? 0;
  let [from, to] = [first, first + 1];
  while (/^(?:@|#\[)/.test(lines[from - 1]?.text ?? '')) from--;
  while (to < lines.length && (lines[to] as Line).indent > depth) to++;
  return lines.slice(from, to);
}

const textOf = (lines: Line[]): string => lines.map(({ text }) => text).join('\n');

function excerpt(lines: Line[]): string | undefined {
  const text = textOf(codeIn(lines).slice(0, 3));
  return text.includes('\0') ? 'binary data' : oneLine(text, 160) || undefined;
}

/** Comments are left out, unless they are all there is. */
function codeIn(lines: Line[]): Line[] {
  const code = lines.filter(({ text }) => !/^(?:\/\/|# )/.test(text));
  return code.length > 0 ? code : lines;
}

// The places in which old lines of a file are gone, each with the lines that stand there now.

export interface Hunk {
  removed: Line[];
  added: Line[];
}

interface Run {
  /** The texts of the unchanged lines on either side. */
  above: string;
  below: string;
  lines: Line[];
}

function hunksOf(old: Line[], current: Line[]): Hunk[] {
  const added = runsOf(current, old);
  return runsOf(old, current).map(({ above, below, lines }) => {
    const counterpart =
      added.find((run) => run.above === above && run.below === below) ?? added.find((run) => run.above === above);
    return { removed: lines, added: counterpart?.lines ?? [] };
  });
}

/** The lines that `others` has none like. */
function linesNotIn(lines: Line[], others: Line[]): Line[] {
  const known = new Set(others.map(({ text }) => text));
  return lines.filter(({ text }) => !known.has(text));
}

function runsOf(lines: Line[], others: Line[]): Run[] {
  const changed = new Set(linesNotIn(lines, others));
  const runs: Run[] = [];
  for (const [index, line] of lines.entries()) {
    if (!changed.has(line)) continue;
    const previous = lines[index - 1];
    if (!previous || !changed.has(previous)) runs.push({ above: previous?.text ?? '', below: '', lines: [] });
    const run = runs.at(-1) as Run;
    run.lines.push(line);
    run.below = lines[index + 1]?.text ?? '';
  }
  return runs;
}
