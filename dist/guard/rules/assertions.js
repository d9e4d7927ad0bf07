"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isValue = void 0;
exports.assertionsIn = assertionsIn;
exports.termsOf = termsOf;
exports.statementAt = statementAt;
const lines_js_1 = require("./lines.js");
const ASSERTION = (0, lines_js_1.anyOf)(/(?<![.\w])expect(?:TypeOf|Type|Error|Later)?\s*[(.{<]|\b(?:debug_)?assert\w*\s*[(.!]|^(?:assert|refute)\w* |\.should\b/, /\bt\.(?:is|not|true|false|truthy|falsy|ok|notOk|like|regex|same|match|throws\w*|rejects|(?:deep|strict|not)?[eE]qual)\(/, /^\w+\.(?:ok|notOk|true|false|same|throws|(?:deep|strict|not|loose)*[eE]quals?)\(|^(?:st|tt|t\d|test|tap)\.(?:is|not|match)\(/, /\bpytest\.(?:raises|warns)\(|\brequire\.[A-Z]\w+\(|\bt\.(?:Error|Fatal|Fail)|\b(?:check|expect|verify)\w+\(t,/, /\bAssert\.\w+|\.Should\(\)|\bshould(?:Be|Throw)|\bXCTAssert|#(?:expect|require)\(|\b(?:EXPECT|ASSERT)_\w+\(/, /\b(?:REQUIRE|CHECK)\w*\(|->expectException|\.expect\(\d|\beq\w*!\(|\.must_\w+|^\[\[? .* \]\]?$/);
const DECLARATION = /^(?:import|from|use|using|def|func|function|fn) |\brequire\(""\)/;
const TESTS_NOTHING = /\b(?:expect|assert[\w.]*!?)[ (]+(?:true|True|1)\s*(?:$|\)|,\s*(?:true|True|1|"")\))/;
const FRAMEWORK = /^(?:(?:debug_|xct)?assert.*|expect(?:_.*)?|refute.*|should.*|to|to(?:be|equal|strict|match|have|throw|contain).*|(?:deep|strict|not|are)*(?:equal|same)|eq|is|ok|t|self|this|await|const|if|errorf?|fatalf?|require)$/i;
const TERM = new RegExp(`${lines_js_1.STRING.source}|\\d[\\w.]*|\\w+`, 'g');
const MOST_LINES = 40;
function assertionsIn(lines) {
    return lines.flatMap((line, at) => {
        const code = (0, lines_js_1.withoutStrings)(line.text);
        if (!ASSERTION.test(code) || DECLARATION.test(code))
            return [];
        const above = lines[at - 1];
        const isFailure = /^t\.(?:Error|Fatal|Fail)/.test(code) && above?.text.startsWith('if ');
        const assertion = above && isFailure ? above : { ...line, text: statementAt(lines, at) };
        const terms = termsOf(assertion.text);
        if (TESTS_NOTHING.test(code) || terms.every((term) => /^(?:err|nil)$/.test(term)))
            return [];
        return [{ ...assertion, terms }];
    });
}
function termsOf(text) {
    const terms = (text.match(TERM) ?? []).filter((term) => !FRAMEWORK.test(term));
    return terms.map((term) => (/^['"`]/.test(term) ? `"${term.slice(1, -1).replace(/\\(?=['"`])/g, '')}"` : term));
}
const isValue = (term) => /^["\d]/.test(term);
exports.isValue = isValue;
function statementAt(lines, start) {
    const parts = [];
    let depth = 0;
    for (const { text, indent } of lines.slice(start, start + MOST_LINES)) {
        const isInside = depth > 0 && (indent > (lines[start]?.indent ?? 0) || /^[)\]}]/.test(text));
        if (parts.length > 0 && !isInside && !text.startsWith('.'))
            break;
        const code = (0, lines_js_1.withoutStrings)(text).replace(/ (?:\/\/|#) .*/, '');
        depth += code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
        parts.push(text.replace(/ (?:\/\/|#) [^'"`]*$/, ''));
    }
    return parts.join(' ');
}
