// Finds tests that a change has weakened, in JavaScript, Python, Go and Rust. It reads lines, not syntax.
import { collapse, oneLine, plural } from '../../base/text.js';

export interface File {
  path: string;
  text: string;
}

export interface Edit {
  before: File | undefined;
  after: File | undefined;
}

export interface Finding {
  kind: 'script' | 'skip' | 'assertions' | 'deleted';
  path: string;
  line: number;
  what: string;
  /** Stays the same when lines move. */
  key: string;
}

interface Line {
  number: number;
  text: string;
  next: string;
}

const TEST_PATH =
  /(?:^|\/)(?:(?:tests?|specs?|__tests__|e2e)\/.*|tests?|test[_-][^/]*|[^/]*[._-](?:test|spec|cy))\.(?:[cm]?[jt]sx?|py|go|rs)$/;
const SKIP = new RegExp(
  [
    /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|skipIf|only|todo|fails|failing|fixme)\b/,
    /(?<![.\w])(?:xit|xtest|xdescribe|fit|fdescribe)\(\s*['"`]|[{,]\s*(?:skip|only|todo): *(?:true|['"`])/,
    /\b(?:t|b|s|this|ctx|context)\.(?:skip|Skip|SkipNow|Skipf)\(|^\/\/ ?(?:go:build|\+build) +ignore/,
    /\bpytest\.(?:mark\.)?(?:skip|skipif|xfail|importorskip)\b|^@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,
    /^#\[(?:ignore|should_panic|cfg_attr\(.*\bignore)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const ASSERTION =
  /\b(?:expect\s*[(.]|(?:debug_)?assert\w*\s*[(.!]|assert\s|require\.[A-Z]\w+\(|t\.(?:Error|Fatal|Fail|is\(|deepEqual\(|equal\(|true\()|pytest\.raises)|\.should\b/;
const ALWAYS_TRUE = /\b(?:expect|assert[\w.]*!?)[ (]+(?:true|True|1)\s*(?:$|\)|,\s*(?:true|True|1)\b)/;
const COMMENT = /^(?:\/\/(?! ?go:build| ?\+build)|#(?!\[)|\*)/;

/** Rust keeps its unit tests beside the code. */
export const mayHoldTests = (path: string): boolean => TEST_PATH.test(path) || path.endsWith('.rs');

const isTest = (file: File | undefined): file is File =>
  file !== undefined &&
  (TEST_PATH.test(file.path) || (file.path.endsWith('.rs') && /#\[(?:\w+::)?test\]/.test(file.text)));

export function weakenedTests(edits: Edit[]): Finding[] {
  const pairs = followRewrites(edits.filter(({ before, after }) => isTest(before) || isTest(after)));
  const skips = pairs.flatMap(newSkips);
  // An assertion that turns up in another file has moved.
  const arrivals = pairs.flatMap(({ before, after }) => lacking(assertionsIn(after), assertionsIn(before), textOf));
  const moved = new Set(arrivals.map(textOf));
  const losses = pairs.flatMap((edit) => lostAssertions(edit, moved));
  return [...skips, ...losses.sort((a, b) => b.lost - a.lost).map(({ lost: _, ...finding }) => finding)];
}

/** Git follows a rename only while half of the file stays. A migration rewrites more, but keeps the name's stem. */
function followRewrites(edits: Edit[]): Edit[] {
  const stem = (path: string) => path.replace(/^.*\//, '').replace(/^test[_-]|(?:[._-](?:test|spec|cy))?\.\w+$/g, '');
  const added = new Set(edits.filter(({ before }) => !before));
  const followed = edits.flatMap(({ before, after }) => {
    if (!before) return [];
    // Renamed to something that no test runner picks up, a file is as good as deleted.
    if (after) return [{ before, after: mayHoldTests(after.path) ? after : undefined }];
    const heir = [...added].find((edit) => stem(edit.after?.path ?? '') === stem(before.path));
    if (heir) added.delete(heir);
    return [{ before, after: heir?.after }];
  });
  return [...followed, ...added];
}

function newSkips({ before, after }: Edit): Finding[] {
  const skipsIn = (file: File | undefined) => linesOf(file).filter(({ text }) => SKIP.test(text));
  // The test's name identifies a skip, whatever the framework's spelling. A decorator has the name on the next line.
  const nameOf = ({ text, next }: Line) => (/^[@#]/.test(text) ? next : (/(['"`])(.*?)\1/.exec(text)?.[2] ?? text));
  const path = after?.path ?? '';
  return lacking(skipsIn(after), skipsIn(before), nameOf).map((line) => ({
    kind: 'skip',
    path,
    line: line.number,
    what: `a test is newly skipped or focused: ${oneLine(line.text, 80)}`,
    key: `skip ${path} ${nameOf(line)}`,
  }));
}

function lostAssertions({ before, after }: Edit, moved: Set<string>): (Finding & { lost: number })[] {
  if (!before) return [];
  const [had, has] = [assertionsIn(before), assertionsIn(after)];
  const gone = lacking(had, has, textOf).filter(({ text }) => !moved.has(text));
  const lost = Math.min(gone.length, had.length - has.length);
  if (!after) {
    if (had.length > 0 && lost === 0) return [];
    return [
      {
        kind: 'deleted',
        path: before.path,
        line: 1,
        what: 'a test file was deleted',
        key: `deleted ${before.path}`,
        lost,
      },
    ];
  }
  const [first] = gone;
  if (!first || lost <= 0) return [];
  const what = `${plural(lost, 'assertion')} removed, such as: ${oneLine(first.text, 80)}`;
  return [
    { kind: 'assertions', path: after.path, line: first.number, what, key: `assertions ${after.path} ${lost}`, lost },
  ];
}

const textOf = ({ text }: Line): string => text;

const assertionsIn = (file: File | undefined): Line[] =>
  linesOf(file).filter(
    ({ text }) => ASSERTION.test(text) && !ALWAYS_TRUE.test(text) && !/^(?:import|from|use) /.test(text),
  );

function linesOf(file: File | undefined): Line[] {
  const code = (file?.text ?? '').replace(/^[ \t]*\/\*[\s\S]*?\*\//gm, (comment) => comment.replace(/.+/g, ''));
  return code
    .split('\n')
    .map((line) => collapse(line.slice(0, 500)))
    .map((text, index, all) => ({ number: index + 1, text, next: all[index + 1] ?? '' }))
    .filter(({ text }) => !COMMENT.test(text));
}

/** Those of `lines` that have no counterpart in `others`. */
function lacking(lines: Line[], others: Line[], keyOf: (line: Line) => string): Line[] {
  const spare = new Map<string, number>();
  for (const key of others.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(keyOf(line)) ?? 0;
    spare.set(keyOf(line), left - 1);
    return left <= 0;
  });
}
