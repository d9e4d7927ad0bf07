"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.host = void 0;
const headless_js_1 = require("../headless.js");
const doctor_js_1 = require("./doctor.js");
const program_js_1 = require("./program.js");
const stream_js_1 = require("./stream.js");
const PRINT = ['--print', '--output-format', 'stream-json', '--verbose'];
const MODEL_ARGUMENTS = ['--model', '--fallback-model', '--effort'];
const REVIEWER_SETTINGS = {
    disableAllHooks: true,
    env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' },
};
exports.host = {
    name: 'claude',
    reportsCost: true,
    agentCommits: true,
    diagnose: doctor_js_1.diagnose,
    async billing(folder) {
        const { stdout } = (0, headless_js_1.askHost)(program_js_1.program, folder, ['auth', 'status']);
        const { loggedIn, authMethod = '', apiProvider = 'firstParty', apiKeySource, } = JSON.parse(/\{.*\}/s.exec(stdout)?.[0] ?? '{}');
        if (apiProvider !== 'firstParty')
            return { text: `Your ${apiProvider} account pays for this, by the token.`, metered: true };
        if (apiKeySource || /key/i.test(authMethod))
            return { text: `An API key pays for this, by the token (${apiKeySource ?? authMethod}).`, metered: true };
        return {
            text: loggedIn ? 'Your Claude subscription pays for this.' : 'Claude Code does not say that it is logged in.',
            metered: false,
        };
    },
    async work(loop, prompt, listener) {
        const permissions = loop.settings.host_args.some((arg) => /^--(permission-mode|dangerously-skip-permissions)/.test(arg))
            ? []
            : ['--permission-mode', 'acceptEdits'];
        const checks = loop.settings.verify.flatMap(({ run }) => rulesFor(run)).flatMap((rule) => ['--allowedTools', rule]);
        const { input, flags } = asText(prompt);
        const run = await converse(loop, input, [...permissions, ...checks, ...flags], listener);
        if (run.delivered || run.failure)
            return run;
        return {
            ...run,
            failure: { kind: 'fatal', detail: `Claude Code did not pass the prompt to the model: ${run.message}` },
        };
    },
    compact: (loop, supervision) => converse(loop, '/compact', [], supervision),
    review(loop, { prompt, schema }, supervision) {
        const { input, flags } = asText(prompt);
        const args = [
            ...[...PRINT, ...flags, '--no-session-persistence', '--tools', 'Read,Grep,Glob', '--strict-mcp-config'],
            ...['--settings', JSON.stringify(REVIEWER_SETTINGS), '--json-schema', JSON.stringify(schema)],
            ...(0, headless_js_1.pickArguments)(loop.settings.host_args, MODEL_ARGUMENTS),
        ];
        return (0, headless_js_1.launch)(program_js_1.program, { folder: loop.folder, args, input, onEvent: (0, stream_js_1.streamReader)(undefined, supervision) }, supervision);
    },
};
function asText(prompt) {
    if (!/^\s*\/|@/.test(prompt))
        return { input: prompt, flags: [] };
    const content = [prompt, '[Ralph] That is all.'].map((text) => ({ type: 'text', text }));
    const message = { type: 'user', message: { role: 'user', content } };
    return { input: `${JSON.stringify(message)}\n`, flags: ['--input-format', 'stream-json'] };
}
function rulesFor(command) {
    const parts = command.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|[^;&|\n])+/g) ?? [];
    const texts = new Set([command, ...parts.map((part) => part.trim()).filter(Boolean)]);
    return [...texts].map((text) => `Bash(${text.replace(/[\\()]/g, '\\$&')})`);
}
function converse(loop, input, flags, listener) {
    const memory = (loop.owner.cursor ?? undefined);
    const budget = loop.settings.max_cost
        ? ['--max-budget-usd', String(Math.max(loop.settings.max_cost - loop.usage.cost, 0.0001))]
        : [];
    const args = [
        ...flags,
        ...PRINT,
        ...(memory ? ['--resume', memory.session] : []),
        ...budget,
        ...loop.settings.host_args,
    ];
    return (0, headless_js_1.launch)(program_js_1.program, { folder: loop.folder, args, input, onEvent: (0, stream_js_1.streamReader)(memory, listener) }, listener);
}
