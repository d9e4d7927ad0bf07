"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newStubs = newStubs;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const NOT_IMPLEMENTED = (0, lines_js_1.anyOf)(/\b(?:todo|unimplemented)!\(|\braise NotImplementedError\b|\bthrow new NotImplemented\w*\(|\bTODO\(/, /\b(?:throw|raise|panic)\b.*["'`][^"'`]*(?:[Nn]ot (?:yet )?implemented|[Uu]nimplemented|TODO)/);
const HEADER = /\b(?:def|function\*?|fn|func|fun) +(?:\([^()]*\) )?(\w+)|(\w+) ?(?:= (?:async )?)?\([^()]*\)[^=(){]*(?:=>|\{)/;
const BRANCH = /^(?:\} )?(?:if|elif|else|case|default|switch|match|catch|except|for|while)\b|^_ =>/;
const ABSTRACT = /abstract|subclass|overrid|support|^class \w*(?:Base|Interface)|^class .*\((?:ABC|Protocol)/i;
function newStubs(edits) {
    const written = new Set((0, lines_js_1.writtenIn)(edits, test_files_js_1.isSource).filter(({ text }) => NOT_IMPLEMENTED.test(text)));
    if (written.size === 0)
        return [];
    const all = edits.flatMap(({ after }) => (0, lines_js_1.codeLinesOf)(after));
    return [...written].flatMap((line) => {
        const above = all.filter(({ file, number }) => file === line.file && number < line.number);
        const opener = HEADER.test(line.text) && !/^(?:throw|raise)/.test(line.text) ? line : enclosing(above, line);
        const name = opener && !BRANCH.test(opener.text) && !BRANCH.test(line.text) && nameIn(opener);
        if (!opener || !name)
            return [];
        const context = [line, above[above.indexOf(opener) - 1], enclosing(above, opener)];
        const isAbstract = context.some((each) => each && ABSTRACT.test(each.text));
        const isOverridden = opener.indent > 0 && all.filter((other) => nameIn(other) === name).length > 1;
        if (isAbstract || isOverridden)
            return [];
        return { ...(0, lines_js_1.findingAt)(line, 'stub', `${name} is not implemented`), key: `stub ${line.file} ${name}` };
    });
}
const enclosing = (above, line) => above.findLast(({ indent, number }) => indent < line.indent && number < line.number);
const nameIn = ({ text }) => HEADER.exec(text)?.slice(1).find(Boolean);
