"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runCli = runCli;
const node_fs_1 = require("node:fs");
const commander_1 = require("commander");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../commands/list.js");
const list_js_2 = require("../hosts/list.js");
const options_js_1 = require("../loop/options.js");
const fault_js_1 = require("../ui/fault.js");
const history_js_1 = require("../ui/history.js");
const output_js_1 = require("./output.js");
const runner_js_1 = require("./runner.js");
async function runCli(argv) {
    (0, output_js_1.guardOutput)();
    const { own, hostArgs } = splitArguments(argv);
    const program = new commander_1.Command('ralph')
        .description('Keeps Claude Code or Codex working on a task until it passes your checks.')
        .version((0, install_js_1.manifest)().version)
        .enablePositionalOptions()
        .exitOverride()
        .showHelpAfterError('Add --help to see how.');
    let exitCode = 0;
    for (const command of list_js_1.commands) {
        if (!command.verb)
            continue;
        const given = {};
        const sub = declare(program.command(command.verb), command, given);
        sub.action(async () => {
            const call = { ...operandsOf(sub, command), caller: terminalCaller(), given: given, hostArgs };
            exitCode = await perform(command, call);
        });
    }
    try {
        await program.parseAsync(own, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (error instanceof commander_1.CommanderError)
            return error.exitCode === 0 ? 0 : 2;
        console.error((0, text_js_1.inert)(error instanceof errors_js_1.Refusal ? error.message : (0, fault_js_1.faultMessage)(error, 'terminal')));
        return error instanceof errors_js_1.Refusal ? 2 : 1;
    }
}
function splitArguments(argv) {
    const split = argv.indexOf('--');
    const runsHost = list_js_1.commands.some(({ verb, drives }) => verb === argv[0] && drives);
    if (split < 0 || !runsHost)
        return { own: argv, hostArgs: [] };
    return { own: argv.slice(0, split), hostArgs: argv.slice(split + 1) };
}
function operandsOf(sub, command) {
    const [wanted = '', ...words] = command.loop ? sub.args : ['', ...sub.args];
    if (command.verbatim && words[0] === '--')
        words.shift();
    else if (command.verbatim && /^(--help|-h)$/.test(words.join(' ')))
        sub.help();
    return { wanted, words, text: words.join(' ') };
}
function declare(sub, command, given) {
    sub.description(command.summary);
    if (command.loop)
        sub.argument('[loop]', 'an id or a name');
    if (command.takes)
        sub.argument(command.takes);
    if (command.verbatim)
        sub.passThroughOptions();
    if (!command.drives) {
        for (const key of command.options)
            declareOption(sub, key, given);
        return sub;
    }
    const keys = Object.keys(options_js_1.options).filter((key) => key === 'json' || command.options.includes(key));
    for (const [group, heading] of Object.entries(options_js_1.groups)) {
        sub.optionsGroup(heading);
        const members = keys.filter((key) => (options_js_1.options[key].group ?? 'other') === group);
        for (const key of members)
            declareOption(sub, key, given);
    }
    sub.optionsGroup(options_js_1.groups.other).helpOption(true);
    sub.addHelpText('after', '\nArguments after -- go to the host, and are remembered for a resume.');
    sub.showHelpAfterError("Add --help to see how. The host's own options go after --, and a prompt that starts with a dash goes on stdin.");
    return sub;
}
function declareOption(sub, key, given) {
    const { kind, help, negation } = options_js_1.options[key];
    const flag = (0, options_js_1.flagOf)(key);
    sub.addOption(new commander_1.Option(kind.placeholder ? `${flag} <${kind.placeholder}>` : flag, help));
    sub.on(`option:${flag.slice(2)}`, (value) => {
        const read = (0, options_js_1.readValue)(key, value ?? true);
        given[key] = Array.isArray(read) ? [...(given[key] ?? []), ...read] : read;
    });
    if (!negation)
        return;
    sub.option(`--no-${flag.slice(2)}`, negation).on(`option:no-${flag.slice(2)}`, () => {
        given[key] = (0, options_js_1.emptyValue)(key);
    });
}
function terminalCaller() {
    const agent = (0, list_js_2.agentShell)();
    return {
        actor: agent ? 'agent' : 'person',
        syntax: 'terminal',
        folder: (0, node_fs_1.realpathSync)(process.cwd()),
        session: agent?.session ?? '',
    };
}
async function perform(command, call) {
    const outcome = command.drives ? await (0, runner_js_1.runAtTerminal)(command, call) : await command.run(call);
    if (typeof outcome === 'number')
        return outcome;
    const { text, json, raw, warnings = [], exitCode = 0 } = outcome;
    for (const warning of warnings)
        console.error((0, text_js_1.inert)(warning));
    if (call.given.json && json !== undefined)
        console.log((0, text_js_1.inertJson)(json, 2));
    else if (raw)
        printPatch(raw);
    else if (text)
        console.log((0, text_js_1.inert)(text));
    return exitCode;
}
function printPatch(patch) {
    const text = patch.toString().replaceAll('\r\n', '\n');
    const harmless = (0, text_js_1.inert)(text) === text;
    const exact = (0, node_fs_1.fstatSync)(1).isFile() || (harmless && !process.stdout.isTTY);
    process.stdout.write(exact ? patch : (0, history_js_1.colourPatch)(text));
    if (!exact && !harmless)
        console.error('Secrets and control characters were left out. Redirect to a file for the exact patch.');
}
