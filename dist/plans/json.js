"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
exports.parseJson = parseJson;
exports.editJson = editJson;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const entries_js_1 = require("./records/entries.js");
const read_js_1 = require("./records/read.js");
exports.format = {
    read(source, file) {
        const data = parseJson(source);
        const tag = currentTagOf(file);
        if (!tag || tag === 'master' || !(0, entries_js_1.isFields)(data))
            return { drafts: (0, read_js_1.readRecords)(data, (change) => editJson(source, change)) };
        if (!data[tag])
            throw new errors_js_1.Refusal(`Task Master's current tag, ${(0, text_js_1.oneLine)(tag, 40)}, has no tasks. Switch to one that has.`);
        return { drafts: (0, read_js_1.readRecords)({ [tag]: data[tag] }, (change) => editJson(source, change)), tag };
    },
};
function currentTagOf(file) {
    const state = /[\\/]\.taskmaster[\\/]tasks[\\/][^\\/]+$/.test(file) && (0, locate_js_1.textOf)((0, node_path_1.join)(file, '../../state.json'));
    return state ? parseJson(state).currentTag : undefined;
}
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
