"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pairOf = void 0;
exports.entriesOf = entriesOf;
const lines_js_1 = require("./lines.js");
const HEADER = /^\[+([\w.:*,{}" -]+)\]+$/;
const TOKEN = new RegExp(`(${lines_js_1.STRING.source}|[^\\s,:=[\\]{}()'"\`;]+)( ?[:=](?![=>]))?`, 'g');
function entriesOf(file) {
    const hasTables = !/\.(?:jsonc?|ya?ml|[cm]?[jt]s)$/.test(file?.path ?? '');
    const parents = [];
    let table = '';
    return (0, lines_js_1.codeLinesOf)(file).flatMap((line) => {
        const header = hasTables && line.indent === 0 && HEADER.exec(line.text)?.[1];
        if (header)
            table = header;
        const indent = line.text.startsWith('- ') ? line.indent + 1 : line.indent;
        while (indent <= (parents.at(-1)?.indent ?? -1))
            parents.pop();
        if (header)
            return [];
        const keys = parents.map(({ key }) => key);
        const depth = keys.length;
        const entries = [];
        for (const [, token = '', isKey] of line.text.replace(/ (?:#|\/\/) .*|^- /g, '').matchAll(TOKEN)) {
            const word = token.replace(/^['"`]|['"`]$/g, '');
            if (isKey)
                keys.push(word);
            else
                entries.push({ ...line, within: [table, ...keys.slice(0, -1)].join(' '), key: keys.at(-1) ?? '', value: word });
        }
        if (keys.length > depth)
            parents.push({ key: keys[depth], indent });
        return entries;
    });
}
const pairOf = ({ key, value }) => `${key}=${value.toLowerCase()}`;
exports.pairOf = pairOf;
