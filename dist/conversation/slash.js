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
async function runSlash(command, typed, caller) {
    if (/^\s*(--|—|–)help\s*$|^\s*-h\s*$/.test(typed))
        return { text: (0, help_js_1.usageOf)(command, caller.syntax) };
    const { text, given, strays } = argumentsOf(command, typed);
    const namesLoop = command.loop && !command.takes;
    if (text && !command.takes && (!command.loop || text.startsWith('-'))) {
        throw new errors_js_1.Refusal(`${caller.syntax}${command.slash} does not take ${JSON.stringify(text)}. See ${caller.syntax}${command.slash} --help.`);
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
    const hint = strays.length > 0 && outcome.drive ? `\nLeft in the prompt, and not taken as an option: ${strays.join(', ')}` : '';
    return { ...outcome, text: outcome.text + hint };
}
function argumentsOf(command, typed) {
    if (command.verbatim)
        return { text: typed.trim(), given: {}, strays: [] };
    const read = (0, arguments_js_1.readArguments)(typed, command.options.filter((key) => !options_js_1.options[key].headless));
    const headless = command.options.filter((key) => options_js_1.options[key].headless).map(options_js_1.flagOf);
    const last = /(?:^|\s)(--worktree|--iteration-timeout|--(?:host|context|preset)(?=[ =](?:claude|codex|fresh|compact|keep|check|pr|delegate)$))(?:[ =]\S+)?$/.exec(read.text)?.[1];
    if (last && headless.includes(last))
        throw new errors_js_1.Refusal(`${last} is for ralph run, at a terminal. If it belongs to the prompt, put it in backticks.`);
    return read;
}
function phrasesOf(text) {
    const words = (0, words_js_1.splitWords)(text).map((word) => word.text.replace(/,$/, '').replace(/^`(.*)`$/s, '"$1"'));
    return words.length > 0 && words.every(words_js_1.isQuoted)
        ? words.map((word) => (0, words_js_1.unquote)(word).replaceAll('\\"', '"'))
        : text.split('\n');
}
