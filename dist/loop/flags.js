"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsValue = exports.isCheck = void 0;
exports.readFlag = readFlag;
exports.givenBy = givenBy;
exports.checkProse = checkProse;
const errors_js_1 = require("../base/errors.js");
const shell_js_1 = require("../base/shell.js");
const spelling_js_1 = require("../base/spelling.js");
const words_js_1 = require("../base/words.js");
const options_js_1 = require("./options.js");
const values_js_1 = require("./values.js");
const QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';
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
            throw new errors_js_1.Refusal(`${name} needs a value: ${options_js_1.options[key].kind.expected}. ${QUOTE_IT}`);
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
const NEVER_PROSE = ['--max-iterations', '--completion-promise'];
const OTHERS_FLAGS = /^--(preview|project|merged|plain|small|names|game|same|post|port|content|forge|force-?[a-z]+)$/;
const LONGEST_VALUE = 5;
function checkProse(words, keys) {
    const followsQuotedPrompt = (0, words_js_1.isQuoted)(words[0] ?? '') && splitFlag(words[1]) !== undefined;
    const strays = [];
    for (const [index, word] of words.entries()) {
        const name = splitFlag(word)?.name;
        if (!name)
            continue;
        const meant = optionMeantBy(name, keys);
        if (!meant) {
            if (followsQuotedPrompt && index === 1)
                strays.push(name);
            continue;
        }
        const following = words.slice(index + 1, index + 1 + LONGEST_VALUE);
        const isSurelyOurs = followsQuotedPrompt || NEVER_PROSE.includes(meant) || isPlainlyValue(meant, following);
        const isAtAnEnd = name.startsWith('--') && (index === 0 || index >= words.length - 2);
        if (isSurelyOurs || (meant !== name && isAtAnEnd))
            throw new errors_js_1.Refusal(causeOf(words.slice(index), keys));
        if (meant === name)
            strays.push(name);
    }
    return strays;
}
function optionMeantBy(name, keys) {
    const names = keys.flatMap(namesOf);
    if (names.includes(name))
        return name;
    return OTHERS_FLAGS.test(name) ? undefined : (0, spelling_js_1.nearest)(name, names);
}
function isPlainlyValue(name, following) {
    if (name === '--verify' || name === '--hidden-check')
        return (0, shell_js_1.looksLikeCommand)(following[0] ?? '');
    const isAmount = [values_js_1.duration, values_js_1.tokens].some((kind) => kind.read(following.join(' ')) !== undefined);
    return /^--(max-|verify-timeout)/.test(name) && isAmount;
}
function causeOf(words, keys) {
    const rest = [...words];
    let last;
    for (let flag = readFlag(rest[0], keys); flag; flag = readFlag(rest[0], keys)) {
        rest.shift();
        last = (0, exports.needsValue)(flag) && !readFlag(rest[0], keys) ? { ...flag, value: rest.shift() } : flag;
    }
    const unknown = splitFlag(rest[0])?.name;
    const isPartOfCheck = (0, exports.isCheck)(last) && (0, shell_js_1.looksLikeCommand)(last?.value ?? '');
    if (last && (!unknown || isPartOfCheck))
        return misplaced(last, rest);
    const meant = unknown === '-n' ? '--max-iterations' : optionMeantBy(unknown ?? '', keys);
    if (meant)
        return `${unknown} is not an option. Did you mean ${meant}? ${QUOTE_IT}`;
    return `${unknown} is not an option here. If it belongs to the prompt, put it before ${splitFlag(words[0])?.name}.`;
}
function misplaced({ name, value }, rest) {
    const nextOption = rest.findIndex((word) => splitFlag(word)?.name.startsWith('--'));
    const extra = nextOption > 0 ? rest.slice(0, nextOption) : rest;
    const mayGoOn = value !== undefined && !(0, words_js_1.isQuoted)(value) && !/^\d+$/.test(value);
    if (mayGoOn && extra.length > 0 && extra.length < LONGEST_VALUE) {
        const whole = [value, ...extra].join(' ');
        return `It is unclear where the value of ${name} ends. A value of several words goes in quotes: ${name} "${whole}". Options go at the start or the end. ${QUOTE_IT}`;
    }
    return `${name} stands in the middle of the prompt. Options go at the start or the end, and a value of several words goes in quotes. ${QUOTE_IT}`;
}
