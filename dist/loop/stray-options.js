"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkProse = checkProse;
const errors_js_1 = require("../base/errors.js");
const shell_js_1 = require("../base/shell.js");
const spelling_js_1 = require("../base/spelling.js");
const words_js_1 = require("../base/words.js");
const flags_js_1 = require("./flags.js");
const values_js_1 = require("./values.js");
const NEVER_PROSE = ['--max-iterations', '--completion-promise'];
const OTHERS_FLAGS = /^--(preview|project|merged|plain|small|names|game|same|post|port|content|forge|force-?[a-z]+)$/;
const LONGEST_VALUE = 5;
function checkProse(words, keys) {
    const followsQuotedPrompt = (0, words_js_1.isQuoted)(words[0] ?? '') && (0, flags_js_1.splitFlag)(words[1]) !== undefined;
    const strays = [];
    for (const [index, word] of words.entries()) {
        const name = (0, flags_js_1.splitFlag)(word)?.name;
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
    const names = keys.flatMap(flags_js_1.namesOf);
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
    for (let flag = (0, flags_js_1.readFlag)(rest[0], keys); flag; flag = (0, flags_js_1.readFlag)(rest[0], keys)) {
        rest.shift();
        last = (0, flags_js_1.needsValue)(flag) && !(0, flags_js_1.readFlag)(rest[0], keys) ? { ...flag, value: rest.shift() } : flag;
    }
    const unknown = (0, flags_js_1.splitFlag)(rest[0])?.name;
    const isPartOfCheck = (0, flags_js_1.isCheck)(last) && (0, shell_js_1.looksLikeCommand)(last?.value ?? '');
    if (last && (!unknown || isPartOfCheck))
        return misplaced(last, rest);
    const meant = unknown === '-n' ? '--max-iterations' : optionMeantBy(unknown ?? '', keys);
    if (meant)
        return `${unknown} is not an option. Did you mean ${meant}? ${flags_js_1.QUOTE_IT}`;
    return `${unknown} is not an option here. If it belongs to the prompt, put it before ${(0, flags_js_1.splitFlag)(words[0])?.name}.`;
}
function misplaced({ name, value }, rest) {
    const nextOption = rest.findIndex((word) => (0, flags_js_1.splitFlag)(word)?.name.startsWith('--'));
    const extra = nextOption > 0 ? rest.slice(0, nextOption) : rest;
    const mayGoOn = value !== undefined && !(0, words_js_1.isQuoted)(value) && !/^\d+$/.test(value);
    if (mayGoOn && extra.length > 0 && extra.length < LONGEST_VALUE) {
        const whole = [value, ...extra].join(' ');
        return `It is unclear where the value of ${name} ends. A value of several words goes in quotes: ${name} "${whole}". Options go at the start or the end. ${flags_js_1.QUOTE_IT}`;
    }
    return `${name} stands in the middle of the prompt. Options go at the start or the end, and a value of several words goes in quotes. ${flags_js_1.QUOTE_IT}`;
}
