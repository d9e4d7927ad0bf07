"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readArguments = readArguments;
exports.optionsIn = optionsIn;
const errors_js_1 = require("../base/errors.js");
const shell_js_1 = require("../base/shell.js");
const words_js_1 = require("../base/words.js");
const flags_js_1 = require("./flags.js");
const options_js_1 = require("./options.js");
const OTHERS_COMMANDS = [
    /\bgit (?:push|commit|merge|rebase|checkout|clean|add)(?: [\w./-]*\w){0,2} --(?:force|no-verify)$/,
    /\b(?:p?npm (?:i|install|ci|audit)|rm)(?: [\w./-]*\w){0,2} --(?:force|no-verify)$/,
    /\bdocker (?:run|create)(?: -\S+)* --name$/,
];
function readArguments(typed, keys, isProse = true) {
    const words = wordsOf(typed);
    const leading = takeLeading(words, keys);
    const trailing = takeTrailing(typed, words, keys, isProse);
    const prose = words.map((word) => word.text);
    refuseUnquotedCheck(leading.at(-1), prose[0]);
    const common = keys.filter((key) => options_js_1.options[key].common);
    const others = keys.filter((key) => !common.includes(key));
    const strays = [
        ...new Set([...(0, flags_js_1.checkProse)(prose, others), ...prose.flatMap((word) => (0, flags_js_1.readFlag)(word, common)?.name ?? [])]),
    ];
    const text = words.length > 0 ? (0, words_js_1.unquote)(typed.slice(words[0]?.start, words.at(-1)?.end)) : '';
    return { text, given: (0, flags_js_1.givenBy)([...leading, ...trailing]), strays };
}
function optionsIn(typed, keys, isProse) {
    const words = wordsOf(typed);
    return [...takeLeading(words, keys), ...takeTrailing(typed, words, keys, isProse)].map(({ key }) => key);
}
const wordsOf = (typed) => (0, words_js_1.splitWords)(typed).filter((word) => !continuesLine(typed, word));
function continuesLine(typed, { text, end }) {
    return text === '\\' && /^[ \t]*\r?\n/.test(typed.slice(end));
}
function takeLeading(words, keys) {
    const flags = [];
    const nextFlag = () => (0, flags_js_1.readFlag)(words[0]?.text, keys);
    for (let flag = nextFlag(); flag; flag = nextFlag()) {
        words.shift();
        const takesNextWord = (0, flags_js_1.needsValue)(flag) && !nextFlag();
        flags.push(takesNextWord ? { ...flag, value: words.shift()?.text } : flag);
    }
    return flags;
}
function takeTrailing(typed, words, keys, isProse) {
    const found = [];
    const rest = [...words];
    for (let last = lastFlag(rest, keys); last; last = lastFlag(rest, keys)) {
        const upToFlag = typed.slice(0, rest[last.index]?.end).slice(-200);
        if (OTHERS_COMMANDS.some((command) => command.test(upToFlag)))
            break;
        rest.length = last.index;
        found.unshift(last);
    }
    const isBareProse = isProse && rest.length > 0 && !(0, words_js_1.isQuoted)(typed.slice(rest[0]?.start, rest.at(-1)?.end));
    while (isBareProse && found[0] && options_js_1.options[found[0].flag.key].common)
        found.shift();
    words.length = found[0]?.index ?? words.length;
    return found.map(({ flag }) => flag);
}
function lastFlag(words, keys) {
    const lastWord = words.at(-1)?.text;
    const alone = (0, flags_js_1.readFlag)(lastWord, keys);
    if (alone)
        return { flag: alone, index: words.length - 1 };
    const previous = (0, flags_js_1.readFlag)(words.at(-2)?.text, keys);
    if (!previous || !(0, flags_js_1.needsValue)(previous))
        return undefined;
    return { flag: { ...previous, value: lastWord }, index: words.length - 2 };
}
function refuseUnquotedCheck(flag, nextWord = '') {
    if (!flag || !(0, flags_js_1.isCheck)(flag) || !(0, shell_js_1.isLauncher)(flag.value ?? '') || !/^[a-z-]/.test(nextWord))
        return;
    throw new errors_js_1.Refusal(`It is unclear where the command ${flag.value} ends. A value of several words goes in quotes.`);
}
