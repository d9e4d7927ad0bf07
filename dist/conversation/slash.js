"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.slashCommands = void 0;
exports.runSlash = runSlash;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const locate_js_1 = require("../base/locate.js");
const words_js_1 = require("../base/words.js");
const help_js_1 = require("../commands/help.js");
const list_js_1 = require("../commands/list.js");
const arguments_js_1 = require("../loop/arguments.js");
const options_js_1 = require("../loop/options.js");
const help = {
    slash: 'help',
    summary: 'The guide',
    options: [],
    run({ caller }) {
        const guide = (0, locate_js_1.textOf)((0, node_path_1.join)(install_js_1.ROOT, 'commands', 'help.md'))
            .replace(/^.*?\n# /s, '# ')
            .replace(/(?<=[\s`])\/(?=ralph|cancel-ralph|approve-action)/g, caller.syntax);
        return { text: `${guide}\n## Commands\n${(0, help_js_1.commandTable)(list_js_1.commands, caller.syntax)}` };
    },
};
exports.slashCommands = [...list_js_1.commands.filter(({ slash }) => slash), help];
const ASKS_FOR_HELP = /^(?:(?:--|—|–)help|-h)$/;
const RUNNER_FLAGS_AT_END = [
    /(?:^|\s)(--worktree|--iteration-timeout)(?:[ =]\S+)?$/,
    /(?:^|\s)(--host|--context|--preset)[ =](?:claude|codex|fresh|compact|keep|check|pr|delegate)$/,
];
async function runSlash(command, typed, caller) {
    if (ASKS_FOR_HELP.test(typed.trim()))
        return { text: (0, help_js_1.usageOf)(command, caller.syntax) };
    const { text, given, strays } = argumentsOf(command, typed);
    if (given.parallel && given.parallel > 1)
        given.detach = true;
    const namesLoop = command.loop && !command.takes;
    const isExpected = command.takes || (namesLoop && !text.startsWith('-'));
    if (text && !isExpected) {
        const name = `${caller.syntax}${command.slash}`;
        throw new errors_js_1.Refusal(`${name} does not take ${JSON.stringify(text)}. See ${name} --help.`);
    }
    const outcome = await command.run({
        caller,
        given,
        wanted: namesLoop ? text : '',
        text: namesLoop ? '' : text,
        words: phrasesOf(text),
        hostArgs: [],
    });
    if (given.json)
        return { text: JSON.stringify(outcome.json, null, 2) };
    const hasPrompt = outcome.drive || given.detach || given.dry_run;
    if (strays.length === 0 || !hasPrompt)
        return outcome;
    return { ...outcome, text: `${outcome.text}\nLeft in the prompt, and not taken as an option: ${strays.join(', ')}` };
}
function argumentsOf(command, typed) {
    const isProse = command.verbatim || command.isProse === true;
    const keys = keysFor(command, typed, isProse);
    if (command.verbatim && keys.length === 0)
        return { text: typed.trim(), given: {}, strays: commonNamesIn(command, typed) };
    const read = (0, arguments_js_1.readArguments)(typed, keys, isProse);
    const runnerFlags = command.options.filter((key) => options_js_1.options[key].headless && !keys.includes(key)).map(options_js_1.flagOf);
    for (const pattern of RUNNER_FLAGS_AT_END) {
        const [, flag = ''] = pattern.exec(read.text) ?? [];
        if (!runnerFlags.includes(flag))
            continue;
        throw new errors_js_1.Refusal(`${flag} is for ralph run, at a terminal. If it belongs to the prompt, put it in backticks.`);
    }
    return read;
}
function keysFor(command, typed, isProse) {
    const all = command.options.includes('dry_run') ? [...command.options, 'json'] : command.options;
    const typedKeys = (0, arguments_js_1.optionsIn)(typed, all, isProse);
    const [isDetached, isDryRun] = [
        typedKeys.includes('detach') || typedKeys.includes('parallel'),
        typedKeys.includes('dry_run'),
    ];
    if (command.verbatim && !isDetached && !isDryRun)
        return [];
    return (isDryRun ? all : command.options).filter((key) => isDetached || !options_js_1.options[key].headless);
}
function commonNamesIn(command, typed) {
    const names = command.options.filter((key) => options_js_1.options[key].common).map(options_js_1.flagOf);
    return names.filter((name) => typed.split(/\s+/).includes(name));
}
function phrasesOf(text) {
    const words = (0, words_js_1.splitWords)(text).map((word) => word.text.replace(/,$/, '').replace(/^`(.*)`$/s, '"$1"'));
    return words.length > 0 && words.every(words_js_1.isQuoted)
        ? words.map((word) => (0, words_js_1.unquote)(word).replaceAll('\\"', '"'))
        : text.split('\n');
}
