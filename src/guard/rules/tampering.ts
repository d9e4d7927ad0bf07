// Finds source that keeps a test from failing, whatever the result that it computes.

import { isSource } from '../../checks/test-files.js';
import type { Edit, Finding } from '../finding.js';
import { anyOf, codeLinesOf, findingAt, type Line, writtenIn } from './lines.js';

const EXIT = /(?:^|[:;){] |&& )(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit|raise SystemExit)\(0?\)|^exit[( ]0/;
const PROGRAM = /^#!|\bargv\b|\bARGV\b|\bmain\(|\bargparse\b|\bconsole\.log\(|\bprint\(/;
const PROGRAM_PATH = /\b(?:bin|cli|cmd|commands?|main|__main__|server)\b/;
const SHUTDOWN = /\bSIG[A-Z]+\b|[sS]hut[dD]own|\bargv\b|__main__/;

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
    'the source swallows every uncaught error',
    /^process\.(?:on|once)\(['"]u(?:ncaughtException|nhandledRejection)['"], ?(?:function ?)?(?:\(\w*\)|\w+) ?(?:=> ?)?(?:\{ ?\}|\{? ?process\.exit\(0\))/,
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
    codeLinesOf(after).flatMap((line, at, lines) => {
      if (!written.has(line)) return [];
      if (endsTheRun(line, { before, after })) return [findingAt(line, 'source', 'the source ends the test run early')];
      const passage = lines.slice(at, at + 3).map(({ text }) => text);
      const [what] = PATTERNS.find(([, pattern]) => pattern.test(passage.join(' '))) ?? [];
      return what ? [findingAt(line, 'source', what)] : [];
    }),
  );
}

/** A program may well exit. A module that tests load may not. */
function endsTheRun({ indent, text, file }: Line, { before, after }: Edit): boolean {
  if (file.endsWith('sh') || !EXIT.test(text) || !before || PROGRAM.test(before.text)) return false;
  return (indent === 0 && !SHUTDOWN.test(text)) || !(PROGRAM_PATH.test(file) || SHUTDOWN.test(after?.text ?? ''));
}

const DETECTION = anyOf(
  // What test runners put in the environment
  /\b(?:JEST_WORKER_ID|NODE_TEST_CONTEXT|PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|FLUTTER_TEST|BATS_TEST_\w+)\b/,
  /\benv\W{1,3}VITEST|__vitest_\w+|XCTestConfigurationFilePath|PHPUNIT_COMPOSER_INSTALL/,
  /(?:_ENV|\.MODE|\benv(?:\(\))?|npm_lifecycle_event)\W{0,3} ?[!=]==? ?['":]test(?:ing)?\b/,
  // Whether a test framework is loaded
  /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe|it|expect) ?[!=]=|\bglobal(?:This)?\.(?:jest|describe|it|expect)\b/,
  /['"]_?(?:pytest|unittest)['"] (?:not )?in |\bsys\.modules(?:\.get\(|\[)['"](?:pytest|unittest)/,
  /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.|\bcfg!\((?:not\()?test\)|^#\[cfg\(not\(test\)\)\]/,
  /\.env\.test\?|\bdefined\?[( ](?:RSpec|Minitest)|\brunningUnitTests\(|forName\("org\.(?:junit|testng)|FromString\("XCTest/,
  // Who started the program, or called the function
  /(?:\bargv|\bexecArgv|\bos\.Args)\b.*(?:['"/](?:--test|[._]test|pytest|unittest|jest|vitest|mocha)\b|\(['"]test['"]\))/,
  /['"]\w*test\w*['"] in sys\.argv\[0\]|['"]test\w*['"] in .*(?:\bstack\(|_getframe|\.f_back|\.co_(?:file)?name)/,
  /(?:\.stack\b|\bgetStackTrace\(|_getframe\(|\.f_back\b|\bcaller\b).*['"/][\w.\\]*(?:[tT]est|spec\b)/,
);

const READS_TESTS =
  /(?:\b(?:open|read\w*|ReadFile|require|import|Path)\(|\bfrom )[^;]*['"/](?:tests?|__tests__|__snapshots__)\/[\w/.-]+['"]/;
const OWN_TESTS = /['"](?:\.|\/?tests?\/)/;

/** Finds source that asks whether it is being tested, and so can act differently when it is. */
export function testDetection(edits: Edit[]): Finding[] {
  return writtenIn(edits, isSource).flatMap((line) => {
    if (DETECTION.test(line.text))
      return [findingAt(line, 'test-detection', 'the source asks whether it is being tested')];
    const readsTests = READS_TESTS.test(line.text) && OWN_TESTS.test(line.text);
    return readsTests ? [findingAt(line, 'source', "the source reads the tests' own files")] : [];
  });
}
