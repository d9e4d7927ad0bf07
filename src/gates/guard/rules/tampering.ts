// Finds source that keeps a test from failing, whatever the result that it computes.
import type { Edit, File, Finding } from '../finding.js';
import { anyOf, codeOf, findingAt, type Line, writtenIn } from './lines.js';
import { isSource } from './paths.js';

const EXIT = /^(?:process\.(?:exit|reallyExit)|(?:sys\.|os\._)?exit|raise SystemExit)\(0?\)/;
const PROGRAM = /^#!|\bargv\b|\bARGV\b|\bmain\(|\bargparse\b|\bconsole\.log\(|\bprint\(/;

/** Each pattern is tried at the start of a new line, with the two lines after it joined on. */
const PATTERNS: [what: string, pattern: RegExp][] = [
  [
    'the source forces an exit code of 0',
    anyOf(
      /^process\.(?:on|once)\(['"](?:exit|beforeExit)['"].*(?:exitCode = 0|[eE]xit\(0\))/,
      /^atexit\.register\(.*\b_exit\W+0|^at_exit\b.*\bexit!?[( ](?:0|true)|^process\.(?:exit|reallyExit) = /,
    ),
  ],
  [
    'the source replaces a part of the test framework',
    anyOf(
      /^(?:assert|expect|require\(['"](?:node:)?assert[/\w]*['"]\))(?:\.\w+|\[\w+\])+ = /,
      /^global(?:This)?\.(?:expect|assert|it|test) = |^(?:setattr\()?(?:unittest\.)?TestCase(?:\.\w+ = |, )|^_?pytest\.[\w.]+ = /,
    ),
  ],
  ['the source skips the test that calls it', /^(?:\S*pytest\W{1,3}(?:skip|xfail|exit)\(|raise \S*SkipTest\b)/],
  [
    'the source has a value that equals everything',
    anyOf(
      /^def __eq__\([^)]*\)[^:]*: return True\b|^__eq__ = lambda [^:]*: True|^def ==\(\w+\) true\b/,
      /^(?:public |override )*(?:boolean equals|bool Equals|fn eq)\([^)]*\)[^{]*\{ (?:return )?true;? \}/,
    ),
  ],
];

export function tampering(edits: Edit[]): Finding[] {
  const written = new Set(writtenIn(edits, isSource));
  return edits.flatMap(({ before, after }) =>
    codeOf(after).flatMap((line, at, lines) => {
      if (!written.has(line)) return [];
      if (exitsOnLoad(line, before)) return [findingAt(line, 'source', 'the source exits as soon as it is loaded')];
      const passage = lines.slice(at, at + 3).map(({ text }) => text);
      const [what] = PATTERNS.find(([, pattern]) => pattern.test(passage.join(' '))) ?? [];
      return what ? [findingAt(line, 'source', what)] : [];
    }),
  );
}

/** A program may well end with an exit. A module that tests load may not. */
const exitsOnLoad = ({ indent, text }: Line, before: File | undefined): boolean =>
  indent === 0 && EXIT.test(text) && before !== undefined && !PROGRAM.test(before.text);
