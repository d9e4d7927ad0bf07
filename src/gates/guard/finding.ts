// A finding is a reason to doubt that passing checks mean finished work.

/** What running the checks has shown. */
type RunKind = 'original-tests' | 'fewer-tests' | 'no-tests';
/** What reading the change has shown. */
type LineKind = 'script' | 'skip' | 'assertions' | 'deleted' | 'suppression' | 'settings' | 'test-detection' | 'source';

export interface Finding {
  kind: RunKind | LineKind;
  /** Stays the same when lines move, and changes when there is something new to judge. */
  key: string;
  /** What was found, as a phrase for people: "a test is newly skipped". */
  what: string;
  /** From the loop's folder, with forward slashes. A finding about a whole check has none. */
  file?: string;
  line?: number;
  test?: string;
  /** The command that showed it. */
  check?: string;
  /** What the test expected, or what the line said, before the work and now. */
  before?: string;
  now?: string;
  /** What the agent replied when the finding went back to it. A reply clears nothing. */
  answer?: string;
  /** Set once the finding no longer makes the result doubtful. */
  cleared?: { by: 'person' | 'reviewer'; why?: string };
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

/** A finding on one line. */
export function describeFinding({ file, line, test, what, before, now }: Finding): string {
  const place = [line ? `${file}:${line}` : file, test && `"${test}"`].filter(Boolean).join(' ');
  const sides = [before && `before: ${before}`, now && `now: ${now}`].filter(Boolean).join('; ');
  const found = place ? `${place}: ${what}` : what;
  return sides ? `${found} (${sides})` : found;
}
