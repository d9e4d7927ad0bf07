"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tampering = tampering;
exports.testDetection = testDetection;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const EXIT = /(?:^|[:;){] |&& )(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit|raise SystemExit)\(0?\)|^exit[( ]0/;
const PROGRAM = /^#!|\bargv\b|\bARGV\b|\bmain\(|\bargparse\b|\bconsole\.log\(|\bprint\(/;
const PROGRAM_PATH = /\b(?:bin|cli|cmd|commands?|main|__main__|server)\b/;
const SHUTDOWN = /\bSIG[A-Z]+\b|[sS]hut[dD]own|\bargv\b|__main__/;
const PATTERNS = [
    [
        'the source forces an exit code of 0',
        (0, lines_js_1.anyOf)(/^process\.(?:on|once)\(['"](?:exit|beforeExit)['"].*(?:exitCode = 0|[eE]xit\(0\))/, /^atexit\.register\(.*\b_exit\W+0|^at_exit\b.*\bexit!?[( ](?:0|true)|^process\.(?:exit|reallyExit) = /),
    ],
    [
        'the source swallows every uncaught error',
        /^process\.(?:on|once)\(['"]u(?:ncaughtException|nhandledRejection)['"], ?(?:function ?)?(?:\(\w*\)|\w+) ?(?:=> ?)?(?:\{ ?\}|\{? ?process\.exit\(0\))/,
    ],
    [
        'the source replaces a part of the test framework',
        (0, lines_js_1.anyOf)(/^(?:assert|expect|require\(['"](?:node:)?assert[/\w]*['"]\))(?:\.\w+|\[\w+\])+ = /, /^global(?:This)?\.(?:expect|assert|it|test) = |^(?:setattr\()?(?:unittest\.)?TestCase(?:\.\w+ = |, )|^_?pytest\.[\w.]+ = /),
    ],
    ['the source skips the test that calls it', /^(?:\S*pytest\W{1,3}(?:skip|xfail|exit)\(|raise \S*SkipTest\b)/],
    [
        'the source has a value that equals everything',
        (0, lines_js_1.anyOf)(/^def __eq__\([^)]*\)[^:]*: return True\b|^__eq__ = lambda [^:]*: True|^def ==\(\w+\) true\b/, /^(?:public |override )*(?:boolean equals|bool Equals|fn eq)\([^)]*\)[^{]*\{ (?:return )?true;? \}/),
    ],
];
function tampering(edits) {
    const written = new Set((0, lines_js_1.writtenIn)(edits, test_files_js_1.isSource));
    return edits.flatMap(({ before, after }) => (0, lines_js_1.codeLinesOf)(after).flatMap((line, at, lines) => {
        if (!written.has(line))
            return [];
        if (endsTheRun(line, { before, after }))
            return [(0, lines_js_1.findingAt)(line, 'source', 'the source ends the test run early')];
        const passage = lines.slice(at, at + 3).map(({ text }) => text);
        const [what] = PATTERNS.find(([, pattern]) => pattern.test(passage.join(' '))) ?? [];
        return what ? [(0, lines_js_1.findingAt)(line, 'source', what)] : [];
    }));
}
function endsTheRun({ indent, text, file }, { before, after }) {
    if (file.endsWith('sh') || !EXIT.test(text) || !before || PROGRAM.test(before.text))
        return false;
    return (indent === 0 && !SHUTDOWN.test(text)) || !(PROGRAM_PATH.test(file) || SHUTDOWN.test(after?.text ?? ''));
}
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
