"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.program = void 0;
exports.billing = billing;
exports.ensureReachableFromHook = ensureReachableFromHook;
const errors_js_1 = require("../../base/errors.js");
const arguments_js_1 = require("../arguments.js");
const program_js_1 = require("../program.js");
const NO_LOGIN = 'Claude Code is not logged in. Run claude auth login, or set ANTHROPIC_API_KEY.';
async function billing({ args, env }, folder) {
    const settings = (0, arguments_js_1.onlyOptions)(args, ['--settings', '--setting-sources']);
    const command = { folder, env, args: [...settings, 'auth', 'status'] };
    const { loggedIn, authMethod = '', apiProvider = 'firstParty', apiKeySource } = authStatus(command);
    if (apiProvider !== 'firstParty') {
        return { text: `Your ${apiProvider} account pays for this, by the token.`, metered: true };
    }
    if (apiKeySource || /key/i.test(authMethod)) {
        return { text: `An API key pays for this, by the token (${apiKeySource ?? authMethod}).`, metered: true };
    }
    if (authMethod === 'oauth_token' && usesAuthToken(command)) {
        return { text: 'The account behind ANTHROPIC_AUTH_TOKEN pays for this, probably by the token.', metered: true };
    }
    if (!loggedIn) {
        const loginProblem = loggedIn === false ? NO_LOGIN : undefined;
        return { text: 'Claude Code does not say that it is logged in.', metered: false, loginProblem };
    }
    return { text: 'Your Claude subscription pays for this.', metered: false, hasExtraUsage: true };
}
function ensureReachableFromHook(folder) {
    const env = { CLAUDE_CODE_OAUTH_TOKEN: undefined };
    const { loggedIn, apiProvider = 'firstParty' } = authStatus({ folder, env, args: ['auth', 'status'] });
    if (loggedIn !== false || apiProvider !== 'firstParty')
        return;
    throw new errors_js_1.Refusal('The reviewer could not log in: Claude Code starts it from a hook, and keeps a login such as CLAUDE_CODE_OAUTH_TOKEN ' +
        'from hooks. Log in with claude auth login, or use ralph run, which passes the token on.');
}
function authStatus(command) {
    return JSON.parse(/\{.*\}/s.exec((0, program_js_1.askHost)(exports.program, command).stdout)?.[0] ?? '{}');
}
function usesAuthToken(command) {
    return (0, program_js_1.askHost)(exports.program, { ...command, args: [...command.args, '--text'] }).stdout.includes('ANTHROPIC_AUTH_TOKEN');
}
exports.program = {
    label: 'Claude Code',
    command: 'claude',
    override: 'RALPH_CLAUDE_PATH',
    install: 'npm install -g @anthropic-ai/claude-code',
    inherited: /^CLAUDE(CODE|_PID|_PROJECT_DIR|_PLUGIN_\w+|_CODE_(SESSION_\w+|CHILD_\w+|MESSAGING_\w+|ENTRYPOINT))$/,
};
