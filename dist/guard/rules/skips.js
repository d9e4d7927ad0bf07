"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newSkips = newSkips;
const lines_js_1 = require("./lines.js");
const outline_js_1 = require("./outline.js");
const ALWAYS = (0, lines_js_1.anyOf)(/\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|only|fails|failing|fixme)\b/, /^(?:x(?:it|test|describe|context|specify)|f(?:it|describe))[( ] ?""|(?:^|[{,] ?)(?:skip|only|todo): ?(?:true|"")/, /\b(?:t|b|s|this|ctx|context)\.(?:skip|todo|Skip|SkipNow|Skipf)\(|^(?:skip|pending)(?:$|[ (]""| if | unless )/, /\bpytest\.(?:mark\.)?(?:skip|xfail)\b|^@(?:unittest\.|mark\.)?(?:skip|xfail|expectedFailure)\b|\b[sS]kipTest\b/, /^__test__ = False/, /^\/\/ ?(?:go:build|\+build) ignore|^#\[ignore|^@(?:Disabled|Ignore)\b|^@Test\(.*enabled ?= ?false/, /^\[(?:.*, ?)?(?:Ignore|Explicit)\b|^\[(?:Fact|Theory)\(.*Skip ?=|\bAssert\.(?:Ignore|Inconclusive)\(/, /\bmarkTest(?:Skipped|Incomplete)\(|->(?:skip|only)\(\)|\bXCTSkip\(|\bXCTExpectFailure\b|^@Test\(.*\.disabled\(/, /\bGTEST_SKIP\(|^TEST\w*\(.*\bDISABLED_|^@(?:module|describe)?tag :?skip\b/);
const SOMETIMES = (0, lines_js_1.anyOf)(/\.(?:skipIf|runIf|skipif|importorskip)\b|\b(?:it|test)\.todo\b|^@skip(?:If|Unless|if)\b|\.skipUnless\b/, /\b(?:it|test|describe)\(.*[{,] ?skip: ?(?!false)/, /^#\[(?:should_panic|cfg_attr\(.*\bignore)|^@(?:Disabled|Enabled)(?:If|On|For)|\bassume(?:True|False|That)\(/, /\bXCTSkip(?:If|Unless)\(|\bSkip\.If(?:Not)?\(/);
const CONDITION = /^(?:\} )?(?:if|elif|else|unless|except|catch|case|guard)\b| (?:if|unless) |\? .*\.skip|\.skip :|(?:&&|\|\|) skip/;
function newSkips(edits) {
    const [old, now] = [edits.flatMap((edit) => edit.old), edits.flatMap((edit) => edit.now)];
    const [oldNames, names] = [(0, outline_js_1.namesIn)(old), (0, outline_js_1.namesIn)(now)];
    const newFiles = new Set(edits.flatMap(({ before, after }) => (before ? [] : [after?.path])));
    const isNew = ({ test, file }) => (test ? !oldNames.has(test) : newFiles.has(file));
    const conditional = new Set(now.filter((line, at) => isSkip(line) && isConditional(now, at)));
    const added = (0, lines_js_1.lacking)(now.filter(isSkip), old.filter(isSkip), ({ test }) => test);
    const onOldTests = added.filter((line) => !isNew(line));
    const onNewTests = added.filter((line) => isNew(line) && !conditional.has(line));
    const renamed = old.filter((line) => isSkip(line) && !names.has(line.test));
    const cutShort = (0, lines_js_1.lacking)(earlyReturns(now), earlyReturns(old), ({ test }) => test);
    return [...onOldTests, ...cutShort, ...(0, lines_js_1.lacking)(onNewTests, renamed, ({ text }) => (0, lines_js_1.withoutStrings)(text))].map((line) => ({
        ...(0, lines_js_1.findingAt)(line, 'skip', 'a test is newly skipped or focused'),
        key: `skip ${line.file} ${line.test || line.text}`,
        ...(line.test && { test: line.test }),
    }));
}
const earlyReturns = (lines) => lines.filter(({ text, indent, test }, at) => {
    const next = lines[at + 1];
    return /^return;?$/.test(text) && test !== '' && next?.test === test && next.indent === indent;
});
function isSkip({ text }) {
    const code = (0, lines_js_1.withoutStrings)(text);
    return ALWAYS.test(code) || SOMETIMES.test(code);
}
function isConditional(lines, at) {
    const { text, indent } = lines[at];
    const code = (0, lines_js_1.withoutStrings)(text);
    if (/\.only\b/.test(code))
        return false;
    if (!ALWAYS.test(code) || CONDITION.test(code) || /\.xfail\((?!""|reason|strict|\))./.test(code))
        return true;
    const parent = lines.slice(Math.max(0, at - 10), at).findLast((line) => line.indent < indent);
    return CONDITION.test((0, lines_js_1.withoutStrings)(parent?.text ?? ''));
}
