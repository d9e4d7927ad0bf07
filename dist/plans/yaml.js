"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const yaml_1 = require("yaml");
const errors_js_1 = require("../base/errors.js");
const read_js_1 = require("./records/read.js");
exports.format = {
    read(source) {
        const document = (0, yaml_1.parseDocument)(source.replace(/\r(?!\n)/g, '\n'), { merge: true });
        const [error] = document.errors;
        if (error) {
            const cause = error.message.replace(/ at line \d.*/s, '');
            throw new errors_js_1.Refusal(`line ${error.linePos?.[0].line}: it is not valid YAML (${cause}). Mend it there.`);
        }
        keepTrailingZeros(document);
        return { drafts: (0, read_js_1.readRecords)(document.toJS(), (change) => editYaml(source, document, change), 'completed') };
    },
};
function keepTrailingZeros(document) {
    (0, yaml_1.visit)(document, {
        Scalar(_, node) {
            if (typeof node.value === 'number' && /^\d+\.\d+0$/.test(node.source ?? ''))
                node.value = node.source;
        },
    });
}
function editYaml(source, document, { path, key, value }) {
    const task = document.getIn(path, true);
    if (!(0, yaml_1.isMap)(task))
        throw new errors_js_1.Refusal('A task that is a YAML alias cannot be marked. Write it out in the plan.');
    const old = task.get(key, true);
    if (old?.range) {
        const [start, end] = old.range;
        const quote = /^["']/.exec(source.slice(start, end))?.[0] ?? '';
        const gap = source[start - 1] === ':' ? ' ' : '';
        const beforeComment = source[end] === '#' ? ' ' : '';
        return { start, end, text: `${gap}${quote}${value}${quote}${beforeComment}` };
    }
    const plain = task.items.findLast((pair) => (0, yaml_1.isScalar)(pair.value) && !pair.value.type?.startsWith('BLOCK'))?.value;
    const [start = 0] = task.range ?? [];
    const field = `${key}: ${value}`;
    if (task.flow)
        return insertion(start + 1, `${field}, `);
    const column = start - Math.max(source.lastIndexOf('\n', start), source.lastIndexOf('\r', start)) - 1;
    const newLine = (/\r\n?|\n/.exec(source)?.[0] ?? '\n') + ' '.repeat(column);
    if (!(0, yaml_1.isNode)(plain) || !plain.range)
        return insertion(start, field + newLine);
    const valueEnd = plain.range[1];
    return insertion(valueEnd + source.slice(valueEnd).search(/[\r\n]|$/), newLine + field);
}
const insertion = (at, text) => ({ start: at, end: at, text });
