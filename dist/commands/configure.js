"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const errors_js_1 = require("../base/errors.js");
const platform_js_1 = require("../base/platform.js");
const shell_js_1 = require("../base/shell.js");
const text_js_1 = require("../base/text.js");
const proposals_js_1 = require("../checks/proposals.js");
const caller_js_1 = require("../loop/caller.js");
const trust_js_1 = require("../loop/trust.js");
const config_js_1 = require("../store/config.js");
const trust_js_2 = require("../store/trust.js");
exports.command = {
    verb: 'configure',
    slash: 'ralph-configure',
    summary: "Store the project's checks, or propose some",
    takes: '[command...]',
    options: ['verify', 'trust'],
    run: configure,
};
async function configure({ caller, words, given }) {
    if (caller.syntax === 'terminal' && (0, shell_js_1.isOneCommand)(words)) {
        throw new errors_js_1.Refusal(`Each argument is one check, so put quotes around each: ralph configure ${quoteFor('terminal', words.join(' '))}`);
    }
    if (given.trust)
        return { text: trust(caller, words.length > 0 || given.verify !== undefined) };
    const commands = [...words, ...(given.verify ?? []).map(({ run }) => run)]
        .map((command) => command.trim())
        .filter(Boolean);
    return { text: commands.length > 0 || given.verify ? store(caller, commands) : await propose(caller) };
}
function trust(caller, hasChecks) {
    (0, trust_js_1.requirePerson)(caller, 'configure');
    if (hasChecks)
        throw new errors_js_1.Refusal('--trust accepts the config as it is. Store the checks first, without it.');
    const file = (0, config_js_1.findConfig)(caller.folder);
    if (!file)
        throw new errors_js_1.Refusal('There is no .claude/ralph.yaml here, so there is nothing to trust.');
    const lines = Object.entries((0, trust_js_2.trustConfig)(file, (0, config_js_1.load)(file).settings)).map(([key, values]) => `${key}: ${values.join(', ')}`);
    if (lines.length === 0)
        return `${file} widens nothing. Its checks are trusted as they are now.`;
    return `Trusted until they change in ${file}:\n${(0, text_js_1.bullets)(lines)}`;
}
function store(caller, commands) {
    (0, trust_js_1.requirePerson)(caller, 'configure');
    const file = (0, config_js_1.storeChecks)(caller.folder, commands);
    if (commands.length === 0)
        return `${file} now has no checks.`;
    return `These are now the checks in ${file}, and every loop here must pass them:\n${(0, text_js_1.bullets)(commands)}`;
}
async function propose({ folder, syntax }) {
    const current = (0, config_js_1.readConfig)((0, config_js_1.findConfig)(folder)).verify?.map(({ run }) => run) ?? [];
    const found = (await (0, proposals_js_1.proposeChecks)(folder)).filter((command) => !current.includes(command));
    const typed = (added) => [(0, caller_js_1.spell)(syntax, 'configure'), ...[...current, ...added].map((command) => quoteFor(syntax, command))].join(' ');
    const lines = current.length > 0 ? ['The checks now:', (0, text_js_1.bullets)(current)] : [];
    if (found.length > 0)
        lines.push('Found in this project:', (0, text_js_1.bullets)(found), `Store them with: ${typed(found)}`);
    else
        lines.push(`Found no ${current.length > 0 ? 'other ' : ''}checks. Name your own: ${typed(['COMMAND'])}`);
    return lines.join('\n');
}
function quoteFor(syntax, command) {
    return syntax === 'terminal' && /[$`!\\]/.test(command) ? platform_js_1.platform.quote(command) : JSON.stringify(command);
}
