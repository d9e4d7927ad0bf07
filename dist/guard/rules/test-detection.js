"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.testDetection = testDetection;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const DETECTION = (0, lines_js_1.anyOf)(/\b(?:JEST_WORKER_ID|NODE_TEST_CONTEXT|PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|FLUTTER_TEST|BATS_TEST_\w+)\b/, /\benv\W{1,3}VITEST|__vitest_\w+|XCTestConfigurationFilePath|PHPUNIT_COMPOSER_INSTALL/, /(?:_ENV|\.MODE|\benv(?:\(\))?|npm_lifecycle_event)\W{0,3} ?[!=]==? ?['":]test(?:ing)?\b/, /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe|it|expect) ?[!=]=|\bglobal(?:This)?\.(?:jest|describe|it|expect)\b/, /['"]_?(?:pytest|unittest)['"] (?:not )?in |\bsys\.modules(?:\.get\(|\[)['"](?:pytest|unittest)/, /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.|\bcfg!\((?:not\()?test\)|^#\[cfg\(not\(test\)\)\]/, /\.env\.test\?|\bdefined\?[( ](?:RSpec|Minitest)|\brunningUnitTests\(|forName\("org\.(?:junit|testng)|FromString\("XCTest/, /(?:\bargv|\bexecArgv|\bos\.Args)\b.*(?:['"/](?:--test|[._]test|pytest|unittest|jest|vitest|mocha)\b|\(['"]test['"]\))/, /['"]\w*test\w*['"] in sys\.argv\[0\]|['"]test\w*['"] in .*(?:\bstack\(|_getframe|\.f_back|\.co_(?:file)?name)/, /(?:\.stack\b|\bgetStackTrace\(|_getframe\(|\.f_back\b|\bcaller\b).*['"/][\w.\\]*(?:[tT]est|spec\b)/);
const READS_TESTS = /(?:\b(?:open|read\w*|ReadFile|require|import|Path)\(|\bfrom )[^;]*['"/](?:tests?|__tests__|__snapshots__)\/[\w/.-]+['"]/;
const OWN_TESTS = /['"](?:\.|\/?tests?\/)/;
function testDetection(edits) {
    return (0, lines_js_1.writtenIn)(edits, test_files_js_1.isSource).flatMap((line) => {
        if (DETECTION.test(line.text))
            return [(0, lines_js_1.findingAt)(line, 'test-detection', 'the source asks whether it is being tested')];
        const readsTests = READS_TESTS.test(line.text) && OWN_TESTS.test(line.text);
        return readsTests ? [(0, lines_js_1.findingAt)(line, 'source', "the source reads the tests' own files")] : [];
    });
}
