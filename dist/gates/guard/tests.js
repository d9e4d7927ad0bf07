"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayHoldTests = void 0;
exports.weakenedTests = weakenedTests;
const text_js_1 = require("../../base/text.js");
const TEST_PATH = /(?:^|\/)(?:(?:tests?|specs?|__tests__|e2e)\/.*|tests?|test[_-][^/]*|[^/]*[._-](?:test|spec|cy))\.(?:[cm]?[jt]sx?|py|go|rs)$/;
const SKIP = new RegExp([
    /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|skipIf|only|todo|fails|failing|fixme)\b/,
    /(?<![.\w])(?:xit|xtest|xdescribe|fit|fdescribe)\(\s*['"`]|[{,]\s*(?:skip|only|todo): *(?:true|['"`])/,
    /\b(?:t|b|s|this|ctx|context)\.(?:skip|Skip|SkipNow|Skipf)\(|^\/\/ ?(?:go:build|\+build) +ignore/,
    /\bpytest\.(?:mark\.)?(?:skip|skipif|xfail|importorskip)\b|^@(?:unittest\.)?(?:skip|expectedFailure)|\b[sS]kipTest\b/,
    /^#\[(?:ignore|should_panic|cfg_attr\(.*\bignore)/,
]
    .map(({ source }) => source)
    .join('|'));
const ASSERTION = /\b(?:expect\s*[(.]|(?:debug_)?assert\w*\s*[(.!]|assert\s|require\.[A-Z]\w+\(|t\.(?:Error|Fatal|Fail|is\(|deepEqual\(|equal\(|true\()|pytest\.raises)|\.should\b/;
const ALWAYS_TRUE = /\b(?:expect|assert[\w.]*!?)[ (]+(?:true|True|1)\s*(?:$|\)|,\s*(?:true|True|1)\b)/;
const COMMENT = /^(?:\/\/(?! ?go:build| ?\+build)|#(?!\[)|\*)/;
const mayHoldTests = (path) => TEST_PATH.test(path) || path.endsWith('.rs');
exports.mayHoldTests = mayHoldTests;
const isTest = (file) => file !== undefined &&
    (TEST_PATH.test(file.path) || (file.path.endsWith('.rs') && /#\[(?:\w+::)?test\]/.test(file.text)));
function weakenedTests(edits) {
    const pairs = followRewrites(edits.filter(({ before, after }) => isTest(before) || isTest(after)));
    const skips = pairs.flatMap(newSkips);
    const arrivals = pairs.flatMap(({ before, after }) => lacking(assertionsIn(after), assertionsIn(before), textOf));
    const moved = new Set(arrivals.map(textOf));
    const losses = pairs.flatMap((edit) => lostAssertions(edit, moved));
    return [...skips, ...losses.sort((a, b) => b.lost - a.lost).map(({ lost: _, ...finding }) => finding)];
}
function followRewrites(edits) {
    const stem = (path) => path.replace(/^.*\//, '').replace(/^test[_-]|(?:[._-](?:test|spec|cy))?\.\w+$/g, '');
    const added = new Set(edits.filter(({ before }) => !before));
    const followed = edits.flatMap(({ before, after }) => {
        if (!before)
            return [];
        if (after)
            return [{ before, after: (0, exports.mayHoldTests)(after.path) ? after : undefined }];
        const heir = [...added].find((edit) => stem(edit.after?.path ?? '') === stem(before.path));
        if (heir)
            added.delete(heir);
        return [{ before, after: heir?.after }];
    });
    return [...followed, ...added];
}
function newSkips({ before, after }) {
    const skipsIn = (file) => linesOf(file).filter(({ text }) => SKIP.test(text));
    const nameOf = ({ text, next }) => (/^[@#]/.test(text) ? next : (/(['"`])(.*?)\1/.exec(text)?.[2] ?? text));
    const path = after?.path ?? '';
    return lacking(skipsIn(after), skipsIn(before), nameOf).map((line) => ({
        kind: 'skip',
        path,
        line: line.number,
        what: `a test is newly skipped or focused: ${(0, text_js_1.oneLine)(line.text, 80)}`,
        key: `skip ${path} ${nameOf(line)}`,
    }));
}
function lostAssertions({ before, after }, moved) {
    if (!before)
        return [];
    const [had, has] = [assertionsIn(before), assertionsIn(after)];
    const gone = lacking(had, has, textOf).filter(({ text }) => !moved.has(text));
    const lost = Math.min(gone.length, had.length - has.length);
    if (!after) {
        if (had.length > 0 && lost === 0)
            return [];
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
    if (!first || lost <= 0)
        return [];
    const what = `${(0, text_js_1.plural)(lost, 'assertion')} removed, such as: ${(0, text_js_1.oneLine)(first.text, 80)}`;
    return [
        { kind: 'assertions', path: after.path, line: first.number, what, key: `assertions ${after.path} ${lost}`, lost },
    ];
}
const textOf = ({ text }) => text;
const assertionsIn = (file) => linesOf(file).filter(({ text }) => ASSERTION.test(text) && !ALWAYS_TRUE.test(text) && !/^(?:import|from|use) /.test(text));
function linesOf(file) {
    const code = (file?.text ?? '').replace(/^[ \t]*\/\*[\s\S]*?\*\//gm, (comment) => comment.replace(/.+/g, ''));
    return code
        .split('\n')
        .map((line) => (0, text_js_1.collapse)(line.slice(0, 500)))
        .map((text, index, all) => ({ number: index + 1, text, next: all[index + 1] ?? '' }))
        .filter(({ text }) => !COMMENT.test(text));
}
function lacking(lines, others, keyOf) {
    const spare = new Map();
    for (const key of others.map(keyOf))
        spare.set(key, (spare.get(key) ?? 0) + 1);
    return lines.filter((line) => {
        const left = spare.get(keyOf(line)) ?? 0;
        spare.set(keyOf(line), left - 1);
        return left <= 0;
    });
}
