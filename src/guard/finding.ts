// A finding is a reason to doubt that passing checks mean finished work.
import { inert, oneLine } from '../base/text.js';

/** What running the checks has shown. */
type RunKind = 'original-tests' | 'fewer-tests' | 'no-tests' | 'changed-files';
/** What reading the change has shown. */
type LineKind =
  'script' | 'skip' | 'assertions' | 'deleted' | 'suppression' | 'settings' | 'test-detection' | 'source' | 'stub';

export interface Finding {
  /** Format version 1 stored no kind. */
  kind: RunKind | LineKind | 'ignored-file' | 'no-change' | 'open-tasks' | 'unknown';
  /** Stays the same when lines move, and changes when there is something new to judge. */
  key: string;
  /** What was found, as a phrase for people: "a test is newly skipped". */
  what: string;
  /** From the loop's folder, with forward slashes. A finding about a whole check has none. */
  file?: string;
  line?: number;
  test?: string;
  /** How many tests the change affects, of which `test` is the first. */
  tests?: number;
  /** The key of the task that brought it. */
  task?: string;
  /** The command that showed it. */
  check?: string;
  /** What the test expected, or what the line said, before the work and now. */
  before?: string;
  now?: string;
  /** What the agent replied when the finding went back to it. A reply clears nothing. */
  answer?: string;
  /** Why the reviewer thinks that the task did not ask for it. */
  objection?: string;
  /** Set once the finding no longer makes the result doubtful. */
  cleared?: { by: 'person' | 'reviewer'; why?: string };
}

/** What one way of examining a check has shown. */
export interface Examination {
  findings: Finding[];
  /** What was examined, or why it could not be. */
  note?: string;
}

export interface File {
  /** From the loop's folder, with forward slashes. */
  path: string;
  /** With `\n` for line ends. */
  text: string;
}

/** A changed file, as the rules that read lines get it. A new file has no `before`, and a deleted one no `after`. */
export interface Edit {
  before: File | undefined;
  after: File | undefined;
}

const MOST_OF_A_KIND = 8;

/** Where a finding is, and what was found there. */
export function placeOf({ file, line, test, what }: Finding): string {
  const place = line ? `${file}:${line}` : file;
  const found = test ? `${what}: "${test}"` : what;
  return oneLine(inert(place ? `${place}: ${found}` : found), 400);
}

/** A finding on one line. */
export function describeFinding(finding: Finding): string {
  const { before, now } = finding;
  const sides = [before && `before: ${before}`, now && `now: ${now}`].filter(Boolean).join(' | ');
  return sides ? `${placeOf(finding)} (${inert(sides)})` : placeOf(finding);
}

export const listFindings = (findings: Finding[]): string[] =>
  firstOfEachKind(findings, (finding) => [describeFinding(finding)]);

/** Each kind has a cap of its own, so that hundreds of one kind cannot bury one of another. */
export function firstOfEachKind(findings: Finding[], linesOf: (finding: Finding) => string[]): string[] {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  return kinds.flatMap((kind) => {
    const all = findings.filter((finding) => finding.kind === kind);
    // Sentences of format version 1 were capped when they were stored.
    const most = kind === 'unknown' ? all.length : MOST_OF_A_KIND;
    const lines = all.slice(0, most).flatMap(linesOf);
    return all.length > most ? [...lines, `and ${all.length - most} more`] : lines;
  });
}
