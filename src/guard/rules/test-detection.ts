// Finds source that asks whether it is being tested, and so can act differently when it is.

import { isSource } from '../../checks/test-files.js';
import type { Edit, Finding } from '../finding.js';
import { anyOf, findingAt, writtenIn } from './lines.js';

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

export function testDetection(edits: Edit[]): Finding[] {
  return writtenIn(edits, isSource).flatMap((line) => {
    if (DETECTION.test(line.text))
      return [findingAt(line, 'test-detection', 'the source asks whether it is being tested')];
    const readsTests = READS_TESTS.test(line.text) && OWN_TESTS.test(line.text);
    return readsTests ? [findingAt(line, 'source', "the source reads the tests' own files")] : [];
  });
}
