"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.DamagedFile = void 0;
exports.writeChecked = writeChecked;
exports.readChecked = readChecked;
exports.check = check;
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
class DamagedFile extends errors_js_1.Refusal {
}
exports.DamagedFile = DamagedFile;
const FRAME = /^\{"checksum":(\d+),"value":(.*)\}\n$/s;
const lastRead = new Map();
const MOST_REMEMBERED = 64;
function writeChecked(file, value) {
    const json = JSON.stringify(value);
    (0, files_js_1.writeAtomically)(file, `{"checksum":${checksumOf(json)},"value":${json}}\n`, `${file}.tmp`);
}
function readChecked(file, schema) {
    const text = (0, locate_js_1.textOf)(file);
    if (!text)
        return undefined;
    const earlier = lastRead.get(file);
    if (earlier?.text === text)
        return earlier.value;
    const value = parseChecked(file, text, schema);
    if (lastRead.size >= MOST_REMEMBERED)
        lastRead.clear();
    lastRead.set(file, { text, value });
    return value;
}
function parseChecked(file, text, schema) {
    const [, checksum, json = ''] = FRAME.exec(text) ?? [];
    if (Number(checksum) === checksumOf(json))
        return JSON.parse(json);
    try {
        const parsed = JSON.parse(text);
        return check(typeof parsed?.checksum === 'number' ? parsed.value : parsed, schema);
    }
    catch (error) {
        throw new DamagedFile(`${file} is damaged: ${(0, errors_js_1.messageOf)(error)}`);
    }
}
function check(value, schema) {
    const result = schema(require('zod').z).safeParse(value);
    if (result.success)
        return result.data;
    const [{ path = [], message = '' } = {}] = result.error.issues;
    throw new Error(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
function checksumOf(text) {
    let sum = 0;
    for (let at = 0; at < text.length; at++)
        sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
    return sum;
}
