"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const errors_js_1 = require("../base/errors.js");
const shell_js_1 = require("../base/shell.js");
const text_js_1 = require("../base/text.js");
const caller_js_1 = require("../loop/caller.js");
const trust_js_1 = require("../loop/trust.js");
const config_js_1 = require("../store/config.js");
const proposals_js_1 = require("../store/proposals.js");
exports.command = {
    verb: 'configure',
    slash: 'ralph-configure',
    summary: "Store the project's checks, or propose some",
    takes: '[command...]',
    options: ['verify'],
    run: configure,
};
function configure({ caller, words, given }) {
    if (caller.syntax === 'terminal' && (0, shell_js_1.isOneCommand)(words)) {
        throw new errors_js_1.Refusal(`Each argument is one check, so put quotes around each: ralph configure ${JSON.stringify(words.join(' '))}`);
    }
    const commands = [...words, ...(given.verify ?? []).map(({ run }) => run)]
        .map((command) => command.trim())
        .filter(Boolean);
    if (commands.length > 0 || given.verify) {
        (0, trust_js_1.requirePerson)(caller, 'configure');
        const file = (0, config_js_1.storeChecks)(caller.folder, commands);
        return {
            text: commands.length > 0
                ? `These are now the checks in ${file}, and every loop here must pass them:\n${(0, text_js_1.bullets)(commands)}`
                : `${file} now has no checks.`,
        };
    }
    const current = (0, config_js_1.readConfig)((0, config_js_1.findConfig)(caller.folder)).verify?.map(({ run }) => run) ?? [];
    const found = (0, proposals_js_1.proposeChecks)(caller.folder).filter((command) => !current.includes(command));
    const typed = (list) => `${(0, caller_js_1.spell)(caller.syntax, 'configure')} ${list.map((command) => JSON.stringify(command)).join(' ')}`;
    const advice = found.length > 0
        ? `Found in this project:\n${(0, text_js_1.bullets)(found)}\nStore them with: ${typed([...current, ...found])}`
        : `Found no ${current.length > 0 ? 'other ' : ''}checks. Name your own: ${typed([...current, 'COMMAND'])}`;
    return { text: current.length > 0 ? `The checks now:\n${(0, text_js_1.bullets)(current)}\n${advice}` : advice };
}
