"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lineOf = exports.LineError = void 0;
exports.parseDocument = parseDocument;
exports.formatDocument = formatDocument;
exports.headEntries = headEntries;
exports.parseYaml = parseYaml;
class LineError extends Error {
    line;
    constructor(line, message) {
        super(message);
        this.line = line;
    }
}
exports.LineError = LineError;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
function parseDocument(text) {
    const opening = /^\s*---[ \t]*\r?\n/.exec(text);
    if (!opening)
        throw new LineError(1, 'it does not start with ---');
    const rest = text.slice(opening[0].length);
    const closing = /(?<=^|\n)---[ \t]*(?:\r?\n|$)/.exec(rest);
    if (!closing)
        throw new LineError(text.trimEnd().split('\n').length, 'the closing --- is missing');
    const head = rest.slice(0, closing.index).replaceAll('\r\n', '\n');
    const frame = opening[0].endsWith('\r\n') ? /^\r?\n|\r?\n$/g : /^\n|\n$/g;
    return {
        fields: parsePlain(head) ?? parseYaml(head),
        head,
        body: rest.slice(closing.index + closing[0].length).replace(frame, ''),
    };
}
function formatDocument(fields, body, earlier) {
    const pending = new Map(Object.entries({ ...earlier?.fields, ...fields }));
    const kept = headEntries(earlier?.head ?? '').map((entry) => {
        const key = /^(["']?)([^#\n]*?)\1\s*:/.exec(entry)?.[2] ?? '';
        const value = pending.get(key);
        const isChanged = pending.delete(key) && JSON.stringify(value) !== JSON.stringify(earlier?.fields[key]);
        return isChanged ? formatEntry(key, value) : entry;
    });
    const added = [...pending].map(([key, value]) => formatEntry(key, value));
    return `---\n${[...kept, ...added].join('')}---\n\n${body}\n`;
}
function headEntries(head) {
    return /^\s*\{|^ /.test(head) ? [] : head.split(/(?<=\n)(?=[^\s\]}-])/);
}
const lineOf = ({ head }, key) => head.split('\n').findIndex((line) => line.startsWith(`${key}:`)) + 2;
exports.lineOf = lineOf;
function formatEntry(key, value) {
    if (value === undefined)
        return '';
    const json = JSON.stringify(value).replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const name = /^\w+$/.test(key) ? key : JSON.stringify(key);
    const isTimestamp = typeof value === 'string' && TIMESTAMP.test(value);
    return `${name}: ${isTimestamp ? value : json}\n`;
}
function parsePlain(head) {
    const fields = {};
    for (const line of head.split('\n').slice(0, -1)) {
        const [, key, value = ''] = /^([a-z]\w*): (.+)$/.exec(line) ?? [];
        if (!key || key in fields)
            return undefined;
        try {
            fields[key] = TIMESTAMP.test(value) ? value : JSON.parse(value);
        }
        catch {
            return undefined;
        }
    }
    return fields;
}
function parseYaml(head) {
    const [matter, yaml] = [require('gray-matter'), require('yaml')];
    try {
        const engines = { yaml: (source) => yaml.parse(source.replace(/^\n/, ''), { logLevel: 'error' }) };
        const { data } = matter(`---\n${head}---\n`, { engines });
        if (typeof data === 'object' && data !== null && !Array.isArray(data))
            return data;
    }
    catch (error) {
        const { linePos, message } = error;
        throw new LineError((linePos?.[0].line ?? 1) + 1, message.replace(/ at line .*/s, ''));
    }
    throw new LineError(2, 'it holds no `key: value` lines');
}
