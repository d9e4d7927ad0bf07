"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.namesIn = void 0;
exports.testEdits = testEdits;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const TITLED = /^(?:await |t\.|RSpec\.|@)?[xf]?(?:it|test|describe|context|suite|specify|scenario|group|testWidgets|Run|TEST_CASE)\b(?:\.\w+(?:\(.*?\))?)*[ (]+(?<quote>['"`])(?<title>.*?)\k<quote>/;
const FUNCTION = (0, lines_js_1.anyOf)(/^(?:(?:export|pub|async|public|private|internal|static|override|suspend) )*(?:def|fn|func|fun|function|void|Task) (?:\([^)]*\) )?(\w+|`[^`]+`) ?[(<]/, /^def (\w+)$|^(test\w+) ?\(\)|^TEST(?:_[FP])?\(\w+, ?(\w+)\)/);
const CLASS = /^(?:(?:public|final|internal) )*class (\w+)/;
const ANNOTATION = /^(?:@(?!test )|#\[|\[[A-Z])/;
const CONTINUATION = /^[)\]{}]/;
function testEdits(edits) {
    const ifTests = (file) => ((0, test_files_js_1.holdsTests)(file) ? outline(file) : []);
    return edits
        .filter(({ before, after }) => (0, test_files_js_1.holdsTests)(before) || (0, test_files_js_1.holdsTests)(after))
        .map((edit) => ({ ...edit, old: ifTests(edit.before), now: ifTests(edit.after) }));
}
const namesIn = (lines) => new Set(lines.map(({ test }) => test));
exports.namesIn = namesIn;
function outline(file) {
    const open = [];
    let annotations = [];
    return testCodeOf(file).map((line) => {
        const { text, indent } = line;
        const continues = CONTINUATION.test(text);
        while (!continues && indent <= (open.at(-1)?.indent ?? -1))
            open.pop();
        const mayDeclare = open.at(-1)?.isClass ?? true;
        const className = mayDeclare ? CLASS.exec(text)?.[1] : undefined;
        const functionName = mayDeclare ? FUNCTION.exec(text)?.slice(1).find(Boolean) : undefined;
        const title = TITLED.exec(text)?.groups?.title;
        const name = title ?? className ?? functionName;
        if (name)
            open.push({ name, indent, isClass: name === className });
        const opensTest = title !== undefined || /^test/i.test(functionName ?? '');
        const placed = { ...line, test: open.at(-1)?.name ?? '', opensTest };
        if (name)
            for (const annotation of annotations)
                annotation.test = name;
        const inAnnotation = annotations[0] && (continues || indent > annotations[0].indent);
        if (!name && (inAnnotation || ANNOTATION.test(text)))
            annotations.push(placed);
        else
            annotations = [];
        return placed;
    });
}
function testCodeOf(file) {
    const lines = (0, lines_js_1.codeLinesOf)(file);
    if ((0, test_files_js_1.isTestCode)(file.path))
        return lines;
    return lines.slice(lines.findIndex(({ text }) => /#\[(?:cfg\(test\)|(?:\w+::)?test\b)/.test(text)));
}
