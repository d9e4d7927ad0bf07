"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readArguments = readArguments;
const errors_js_1 = require("../base/errors.js");
const shell_js_1 = require("../base/shell.js");
const spelling_js_1 = require("../base/spelling.js");
const words_js_1 = require("../base/words.js");
const options_js_1 = require("./options.js");
const values_js_1 = require("./values.js");
const NEVER_PROSE = ['--max-iterations', '--completion-promise'];
const QUOTE_IT = 'If it belongs to the prompt, put it in quotes or backticks.';
const OTHERS_FLAGS = /^--(preview|project|merged|plain|small|names|game|same|post|port|content|forge|force-?[a-z]+)$/;
const OTHERS_COMMAND = /\b(?:(?:git (?:push|commit|merge|rebase|checkout|clean|add)|p?npm (?:i|install|ci|audit)|rm)(?: [\w./-]*\w){0,2} --(?:force|no-verify)|docker (?:run|create)(?: -\S+)* --name)$/;
function readArguments(typed, keys) {
    const words = (0, words_js_1.splitWords)(typed).filter(({ text, end }) => text !== '\\' || !/^[ \t]*\r?\n/.test(typed.slice(end)));
    const flagAt = (word) => (word ? readFlag(word.text, keys) : undefined);
    const [leading, trailing] = [[], []];
    for (let flag = flagAt(words[0]); flag; flag = flagAt(words[0])) {
        words.shift();
        leading.push(needsValue(flag) && !flagAt(words[0]) ? { ...flag, value: words.shift()?.text } : flag);
    }
    while (words.length > 0) {
        const [last, previous] = [flagAt(words.at(-1)), flagAt(words.at(-2))];
        const flag = last ?? (previous && needsValue(previous) ? { ...previous, value: words.at(-1)?.text } : undefined);
        const at = words.length - (last ? 1 : 2);
        if (!flag || OTHERS_COMMAND.test(typed.slice(0, words[at]?.end).slice(-200)))
            break;
        words.length = at;
        trailing.unshift(flag);
    }
    const { key, value = '' } = leading.at(-1) ?? {};
    if (key === 'verify' && (0, shell_js_1.isLauncher)(value) && /^[a-z-]/.test(words[0]?.text ?? ''))
        throw new errors_js_1.Refusal(`It is unclear where the command ${value} ends. A value of several words goes in quotes.`);
    const strays = checkProse(words, keys);
    const text = words.length > 0 ? (0, words_js_1.unquote)(typed.slice(words[0]?.start, words.at(-1)?.end)) : '';
    return { text, given: collect([...leading, ...trailing]), strays };
}
function splitFlag(word) {
    const [, dash, name, value] = /^(--|[–—]-?|-[–—]?)([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
    return name ? [`${dash === '-' ? '-' : '--'}${name}`, value] : undefined;
}
function readFlag(word, keys) {
    const [name, value] = splitFlag(word) ?? [];
    const key = keys.find((each) => namesOf(each).includes(name ?? ''));
    return name && key ? { name, key, negated: name !== (0, options_js_1.flagOf)(key), value } : undefined;
}
const namesOf = (key) => [(0, options_js_1.flagOf)(key), ...(options_js_1.options[key].negation ? [(0, options_js_1.flagOf)(`no_${key}`)] : [])];
const needsValue = ({ key, negated, value }) => !negated && value === undefined && options_js_1.options[key].kind.placeholder !== undefined;
function collect(flags) {
    const given = {};
    for (const flag of flags) {
        const { name, key, negated, value } = flag;
        if (needsValue(flag))
            throw new errors_js_1.Refusal(`${name} needs a value: ${options_js_1.options[key].kind.expected}. ${QUOTE_IT}`);
        if (flags.some((other) => other.key === key && other.negated !== negated)) {
            throw new errors_js_1.Refusal(`${namesOf(key).join(' and ')} contradict each other. Keep one.`);
        }
        const read = negated ? (0, options_js_1.emptyValue)(key) : (0, options_js_1.readValue)(key, value === undefined ? true : unquoteValue(value));
        given[key] = Array.isArray(read) ? [...(given[key] ?? []), ...read] : read;
    }
    return given;
}
function unquoteValue(value) {
    if (/^`[^`]+`$/.test(value))
        return value.slice(1, -1);
    if (!(0, words_js_1.isQuoted)(value) && /^["“'‘]/.test(value))
        throw new errors_js_1.Refusal(`The quote in ${value} is not closed. Close it.`);
    return /^["“]/.test(value) ? (0, words_js_1.unquote)(value).replaceAll('\\"', '"') : (0, words_js_1.unquote)(value);
}
function checkProse(words, keys) {
    const names = keys.flatMap(namesOf);
    const afterQuotedPrompt = (0, words_js_1.isQuoted)(words[0]?.text ?? '') && splitFlag(words[1]?.text ?? '') !== undefined;
    return words.flatMap((word, index) => {
        const [name] = splitFlag(word.text) ?? [];
        if (!name)
            return [];
        const meant = names.includes(name) ? name : OTHERS_FLAGS.test(name) ? undefined : (0, spelling_js_1.nearest)(name, names);
        if (!meant)
            return afterQuotedPrompt && index === 1 ? [name] : [];
        const surelyOurs = afterQuotedPrompt || NEVER_PROSE.includes(meant) || lacksQuotes(meant, words.slice(index + 1, index + 6));
        const atAnEnd = name.startsWith('--') && (index === 0 || index >= words.length - 2);
        if (meant !== name) {
            if (surelyOurs || atAnEnd)
                throw new errors_js_1.Refusal(`${name} is not an option. Did you mean ${meant}? ${QUOTE_IT}`);
            return [];
        }
        if (!surelyOurs)
            return [name];
        throw new errors_js_1.Refusal(`${name} stands in the middle of the prompt. Options go at the start or the end, and a value of several words goes in quotes. ${QUOTE_IT}`);
    });
}
function lacksQuotes(name, after) {
    if (name === '--verify')
        return (0, shell_js_1.looksLikeCommand)(after[0]?.text ?? '');
    const value = after.map(({ text }) => text).join(' ');
    return /^--(max-|verify-timeout)/.test(name) && [values_js_1.duration, values_js_1.tokens].some((kind) => kind.read(value) !== undefined);
}
