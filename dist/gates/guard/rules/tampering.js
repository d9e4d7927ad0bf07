"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tampering = tampering;
const lines_js_1 = require("./lines.js");
const paths_js_1 = require("./paths.js");
const EXIT = /^(?:process\.(?:exit|reallyExit)|(?:sys\.|os\._)?exit|raise SystemExit)\(0?\)/;
const PROGRAM = /^#!|\bargv\b|\bARGV\b|\bmain\(|\bargparse\b|\bconsole\.log\(|\bprint\(/;
const PATTERNS = [
    [
        'the source forces an exit code of 0',
        (0, lines_js_1.anyOf)(/^process\.(?:on|once)\(['"](?:exit|beforeExit)['"].*(?:exitCode = 0|[eE]xit\(0\))/, /^atexit\.register\(.*\b_exit\W+0|^at_exit\b.*\bexit!?[( ](?:0|true)|^process\.(?:exit|reallyExit) = /),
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
    const written = new Set((0, lines_js_1.writtenIn)(edits, paths_js_1.isSource));
    return edits.flatMap(({ before, after }) => (0, lines_js_1.codeOf)(after).flatMap((line, at, lines) => {
        if (!written.has(line))
            return [];
        if (exitsOnLoad(line, before))
            return [(0, lines_js_1.findingAt)(line, 'source', 'the source exits as soon as it is loaded')];
        const passage = lines.slice(at, at + 3).map(({ text }) => text);
        const [what] = PATTERNS.find(([, pattern]) => pattern.test(passage.join(' '))) ?? [];
        return what ? [(0, lines_js_1.findingAt)(line, 'source', what)] : [];
    }));
}
const exitsOnLoad = ({ indent, text }, before) => indent === 0 && EXIT.test(text) && before !== undefined && !PROGRAM.test(before.text);
