"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.permissionArguments = permissionArguments;
exports.describePermissions = describePermissions;
exports.warnings = warnings;
exports.denialOf = denialOf;
exports.inSandbox = inSandbox;
const platform_js_1 = require("../../base/platform.js");
const text_js_1 = require("../../base/text.js");
const confine_js_1 = require("../../sandbox/confine.js");
const arguments_js_1 = require("../arguments.js");
const settings_js_1 = require("./settings.js");
const PLACEHOLDERS = ' While a command runs, the sandbox puts unreadable placeholders such as .mcp.json in the project. If a tool fails on one, run it on the other files: Ralph runs the checks without them.';
function permissionArguments({ args, commands, onlyFile, policy }) {
    const mode = choosesMode(args) ? [] : ['--permission-mode', onlyFile ? 'default' : 'acceptEdits'];
    const rules = [...(policy ? ['Bash'] : commands.flatMap(rulesFor)), ...(onlyFile ? [`Edit(./${onlyFile})`] : [])];
    return [...rules.flatMap((rule) => ['--allowedTools', rule]), ...mode];
}
function describePermissions({ args, commands, onlyFile, policy }, folder) {
    const settings = [...(0, settings_js_1.settingsFor)(folder).map(({ values }) => values), (0, settings_js_1.settingsIn)(args, folder)];
    const rules = (kind) => settings.flatMap(({ permissions }) => permissions?.[kind] ?? []);
    const excluded = policy
        ? settings.filter((_, index) => index !== 1).flatMap(({ sandbox }) => sandbox?.excludedCommands ?? [])
        : [];
    const refused = [
        ...new Set([
            ...commandsIn([...rules('deny'), ...rules('ask'), ...(0, arguments_js_1.valuesOf)(args, ['--disallowedTools'])]),
            ...excluded,
        ]),
    ];
    const except = refused.length > 0 ? `\nThe person's settings refuse these:\n${(0, text_js_1.bullets)(refused, 15)}` : '';
    if (policy && !onlyFile)
        return (0, confine_js_1.describePolicy)(policy, folder) + except + PLACEHOLDERS;
    const isRefused = (command) => refused.some((rule) => `${command} `.startsWith(rule.endsWith('*') ? rule.slice(0, -1) : `${rule} `));
    const edits = choosesMode(args) ? '' : ` ${onlyFile ? `write ${onlyFile}` : 'edit files here'},`;
    const listed = [...commands, ...(0, arguments_js_1.valuesOf)(args, ['--allowedTools', '--allowed-tools']), ...commandsIn(rules('allow'))];
    const allowed = listed.filter((command) => !isRefused(command) && !listed.includes(`${command} *`));
    const basics = `You may read files,${edits} and run commands that only read.`;
    return ((allowed.length > 0
        ? `${basics} These are allowed too, where * stands for any arguments:\n${(0, text_js_1.bullets)(allowed, 40)}`
        : basics) + except);
}
const commandsIn = (rules) => rules.flatMap((rule) => (rule === 'Bash' ? '*' : (/^Bash\((.*)\)$/s.exec(rule)?.[1]?.replace(/:\*$/, ' *') ?? [])));
function warnings({ args }, folder) {
    if ((0, arguments_js_1.valuesOf)(args, ['--permission-mode']).at(-1) === 'plan') {
        return [
            'Warning: in plan mode the agent cannot change a file. Unless that is meant, leave out --permission-mode plan.',
        ];
    }
    const sources = [...(0, settings_js_1.settingsFor)(folder), { file: '--settings', values: (0, settings_js_1.settingsIn)(args, folder) }];
    const deciding = sources.findLast(({ values }) => values.permissions?.defaultMode);
    if (choosesMode(args) || deciding?.values.permissions?.defaultMode !== 'plan')
        return [];
    return [`${deciding.file} asks for plan mode, in which no work gets done, so this loop accepts edits instead.`];
}
function denialOf({ tool_name: tool, tool_input }) {
    const command = tool_input?.command;
    if (!command)
        return { tool, allow: `--allowedTools "${tool}"`, isHostOption: true };
    const program = /^(?:cd \S+ && )?([\w./-]+)/.exec(command)?.[1];
    if (!program)
        return { tool, command, allow: `--allow ${platform_js_1.platform.quote(command)}` };
    return { tool: `${tool} (${program})`, command, allow: `--allow "${program} *"` };
}
function inSandbox(denial) {
    if (!denial.command)
        return denial;
    return { ...denial, tool: `the command "${(0, text_js_1.oneLine)(denial.command, 50)}"`, allow: '' };
}
const choosesMode = (args) => args.some((arg) => /^--(permission-mode|dangerously-skip-permissions)/.test(arg));
function rulesFor(command) {
    const parts = command.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|[^;&|\n])+/g) ?? [];
    const texts = new Set([command, ...parts.map((part) => part.trim()).filter(Boolean)]);
    const escaped = [...texts].map((text) => text.replace(/[\\()]/g, '\\$&'));
    return shellTools().flatMap((tool) => escaped.map((text) => `${tool}(${text})`));
}
function shellTools() {
    return platform_js_1.platform.hasPowerShellTool || process.env.CLAUDE_CODE_USE_POWERSHELL_TOOL ? ['Bash', 'PowerShell'] : ['Bash'];
}
