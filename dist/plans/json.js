"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
exports.parseJson = parseJson;
exports.editJson = editJson;
const errors_js_1 = require("../base/errors.js");
const read_js_1 = require("./records/read.js");
exports.format = {
    read: (source) => ({ drafts: (0, read_js_1.readRecords)(parseJson(source), (change) => editJson(source, change)) }),
};
const jsonc = () => require('jsonc-parser');
function parseJson(source, firstLine = 1) {
    try {
        return JSON.parse(source);
    }
    catch {
        const errors = [];
        const data = jsonc().parse(source, errors, { allowTrailingComma: true });
        if (!errors[0])
            return data;
        const line = firstLine + source.slice(0, errors[0].offset).split('\n').length - 1;
        const cause = jsonc()
            .printParseErrorCode(errors[0].error)
            .replace(/\B[A-Z]/g, ' $&');
        throw new errors_js_1.Refusal(`line ${line}: it is not valid JSON (${cause.toLowerCase()}). Mend it there.`);
    }
}
function editJson(source, { path, key, value }) {
    const root = jsonc().parseTree(source, [], { allowTrailingComma: true });
    const fields = jsonc().findNodeAtLocation(root, path)?.children ?? [];
    const old = fields.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (old)
        return { start: old.offset, end: old.offset + old.length, text: JSON.stringify(value) };
    const last = fields.at(-1);
    const before = source.slice(0, last.offset);
    const gap = /(?:\r?\n)?[ \t]*$/.exec(before.slice(before.trimEnd().length))?.[0];
    const end = last.offset + last.length;
    return { start: end, end, text: `,${gap}"${key}": ${JSON.stringify(value)}` };
}
