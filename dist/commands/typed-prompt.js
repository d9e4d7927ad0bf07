"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readTypedPrompt = readTypedPrompt;
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const VERBS = new Map([
    ['cancel', 'cancel'],
    ['abort', 'cancel'],
    ['stop', 'cancel'],
    ['pause', 'pause'],
    ['continue', 'resume'],
    ['resume', 'resume'],
    ['status', 'status'],
    ['list', 'list'],
]);
const ONLY_CAT = /^\$\(\s*(?:cat\s+|<\s*)([^\n]+?)\s*\)$|^`cat\s+([^\n`]+)`$/;
const ONE_FILE = /^"([^"$`]+)"$|^'([^']+)'$|^(?!-)((?:\\ |[^\s"'$`|&;<>()*?])+)$/;
const SHORT_CAP = /^-n[ =]?(\d+)(?:\s|$)|\s-n[ =]?(\d+)$/;
function readTypedPrompt(text, syntax) {
    const typed = text.trim();
    refuseCommandWord(typed, syntax);
    const file = fileInCat(typed);
    if (file)
        return { text: '', file, notices: [`Read the prompt from ${file}, as --prompt-file does. No shell was run.`] };
    const notices = [];
    if (typed.includes('$(cat')) {
        notices.push('$(cat ...) stays in the prompt as typed, since no shell is run. To read a file, use --prompt-file FILE.');
    }
    const cap = SHORT_CAP.exec(typed);
    if (cap) {
        const advice = `To limit the iterations, write --max-iterations ${cap[1] ?? cap[2]}.`;
        if (cap[0] === typed)
            throw new errors_js_1.Refusal(`-n is not an option, and there is no prompt. ${advice}`);
        notices.push(`${cap[0].trim()} stays in the prompt. ${advice}`);
    }
    return { text, notices };
}
function refuseCommandWord(typed, syntax) {
    const word = typed.toLowerCase().replace(/^(?:--|[–—])/, '');
    const verb = VERBS.get(word);
    if (!verb && word !== 'help')
        return;
    const ours = verb ? (0, caller_js_1.spell)(syntax, verb) : `${(0, caller_js_1.spell)(syntax, 'run')} --help`;
    throw new errors_js_1.Refusal(`No loop was started: did you mean ${ours}? If "${typed}" is the task, say it in more words.`);
}
function fileInCat(typed) {
    const [, inBrackets, inBackticks] = ONLY_CAT.exec(typed) ?? [];
    const argument = (inBrackets ?? inBackticks ?? '').replaceAll('\\"', '"');
    const [, doubleQuoted, singleQuoted, bare] = ONE_FILE.exec(argument) ?? [];
    if (!bare)
        return doubleQuoted ?? singleQuoted;
    const file = bare.replaceAll('\\ ', ' ');
    return file.startsWith('~/') ? (0, node_path_1.join)((0, node_os_1.homedir)(), file.slice(2)) : file;
}
