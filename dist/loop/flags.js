"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsValue = exports.isCheck = exports.QUOTE_IT = void 0;
exports.splitFlag = splitFlag;
exports.readFlag = readFlag;
exports.namesOf = namesOf;
exports.givenBy = givenBy;
const errors_js_1 = require("../base/errors.js");
const words_js_1 = require("../base/words.js");
const options_js_1 = require("./options.js");
exports.QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';
const FLAG = /^(--|[–—]-?|-[–—]?)([a-z][\w-]*)(?:=(.*))?$/is;
function splitFlag(word = '') {
    const [, dash, name, value] = FLAG.exec(word) ?? [];
    if (!name)
        return undefined;
    return { name: dash === '-' ? `-${name}` : `--${name}`, value };
}
function readFlag(word, keys) {
    const split = splitFlag(word);
    const key = split && keys.find((each) => namesOf(each).includes(split.name));
    if (!split || !key)
        return undefined;
    return { ...split, key, negated: split.name !== (0, options_js_1.flagOf)(key) };
}
function namesOf(key) {
    return options_js_1.options[key].negation ? [(0, options_js_1.flagOf)(key), (0, options_js_1.flagOf)(`no_${key}`)] : [(0, options_js_1.flagOf)(key)];
}
const isCheck = (flag) => ['verify', 'hidden_check', 'minimize', 'maximize'].includes(flag?.key ?? '');
exports.isCheck = isCheck;
const needsValue = ({ key, negated, value }) => !negated && value === undefined && options_js_1.options[key].kind.placeholder !== undefined;
exports.needsValue = needsValue;
function givenBy(flags) {
    const given = {};
    for (const flag of flags) {
        const { name, key, negated } = flag;
        if ((0, exports.needsValue)(flag))
            throw new errors_js_1.Refusal(`${name} needs a value: ${options_js_1.options[key].kind.expected}. ${exports.QUOTE_IT}`);
        if (flags.some((other) => other.key === key && other.negated !== negated)) {
            throw new errors_js_1.Refusal(`${namesOf(key).join(' and ')} contradict each other. Keep one.`);
        }
        const value = readValueOf(flag);
        const earlier = given[key] ?? [];
        given[key] = Array.isArray(value) ? [...earlier, ...value] : value;
    }
    return given;
}
function readValueOf({ key, negated, value }) {
    if (negated)
        return (0, options_js_1.emptyValue)(key);
    return (0, options_js_1.readValue)(key, value === undefined ? true : unquoteValue(value));
}
function unquoteValue(value) {
    if (/^`[^`]+`$/.test(value))
        return value.slice(1, -1);
    if (!(0, words_js_1.isQuoted)(value) && /^["“'‘]/.test(value))
        throw new errors_js_1.Refusal(`The quote in ${value} is not closed. Close it.`);
    return /^["“]/.test(value) ? (0, words_js_1.unquote)(value).replaceAll('\\"', '"') : (0, words_js_1.unquote)(value);
}
