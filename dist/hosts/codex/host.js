"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.host = void 0;
const node_path_1 = require("node:path");
const install_js_1 = require("../../base/install.js");
const locate_js_1 = require("../../base/locate.js");
const answer_js_1 = require("../answer.js");
const launch_js_1 = require("../launch.js");
const program_js_1 = require("../program.js");
const arguments_js_1 = require("./arguments.js");
const compact_js_1 = require("./compact.js");
const program_js_2 = require("./program.js");
const sandbox_js_1 = require("./sandbox.js");
const stream_js_1 = require("./stream.js");
const thread_js_1 = require("./thread.js");
exports.host = {
    name: 'codex',
    reportsCost: false,
    canCompact: true,
    agentCommits: false,
    open,
    billing: program_js_2.billing,
    warnings: sandbox_js_1.warnings,
    limitsOfAllow: sandbox_js_1.limitsOfAllow,
    describePermissions: sandbox_js_1.describePermissions,
    hasOwnSandbox: sandbox_js_1.hasOwnSandbox,
    ensureReachableFromHook: (folder) => void (0, program_js_1.locate)(program_js_2.program, folder),
    diagnose,
};
async function open(agent, folder) {
    async function exec({ text, memory }, listener, schemaFile) {
        const earlier = memory;
        const reader = new stream_js_1.StreamReader(earlier, listener);
        const args = (0, arguments_js_1.execArguments)(agent, (0, sandbox_js_1.sandboxArguments)(agent, folder), earlier?.thread, schemaFile);
        const run = await (0, launch_js_1.launch)(program_js_2.program, { folder, args, env: agent.env, input: text, onEvent: reader.read }, listener);
        return run.failure ? withUnreportedTokens(run) : run;
    }
    async function prompt(prompt, listener) {
        const { schema } = prompt;
        if (!schema)
            return exec(prompt, listener);
        const run = await (0, launch_js_1.withJsonFile)(() => schema, (file) => exec(prompt, listener, file));
        return { ...run, answer: (0, answer_js_1.answerIn)(run.message) };
    }
    return {
        prompt,
        compact: ({ memory }, listener) => (0, compact_js_1.compact)(agent, folder, memory, listener),
        close: async () => { },
    };
}
async function withUnreportedTokens(run) {
    if (!run.memory)
        return run;
    const { thread, tokens: counted } = run.memory;
    const tokens = Math.max(counted, (0, thread_js_1.tokensOfThread)(thread));
    return { ...run, tokens: run.tokens + tokens - counted, memory: { thread, tokens } };
}
async function diagnose(folder) {
    const problem = (0, sandbox_js_1.windowsSandboxProblem)([]);
    const diagnoses = diagnoseInstall(folder);
    return problem ? [...diagnoses, { ok: false, text: problem }] : diagnoses;
}
function diagnoseInstall(folder) {
    const ask = (...args) => (0, program_js_1.askHost)(program_js_2.program, { folder, args }).stdout;
    const version = { ok: true, text: `Codex ${/\d+\.\d+\.\d+/.exec(ask('--version'))?.[0]}` };
    const { installed = [] } = JSON.parse(ask('plugin', 'list', '--json') || '{}');
    const plugin = installed.find(({ name, enabled }) => name === 'ralph-wiggum' && enabled);
    if (!plugin) {
        const fix = `codex plugin marketplace add "${install_js_1.ROOT}", then: codex plugin add ralph-wiggum@ralph-wiggum`;
        return [
            version,
            { ok: false, text: `The plugin is not enabled in Codex, which only ralph run can do without. Run: ${fix}` },
        ];
    }
    const home = (0, program_js_2.codexHome)();
    const hooksOn = /^hooks\s.*\btrue$/m.test(ask('features', 'list'));
    const trusted = new RegExp(`^\\[hooks\\.state\\."${plugin.pluginId}:.*:stop:.*\\n(?:\\w.*\\n)*?trusted_hash`, 'm').test((0, locate_js_1.textOf)((0, node_path_1.join)(home, 'config.toml')));
    return [
        version,
        diagnoseCopy((0, node_path_1.join)(home, 'plugins', 'cache', plugin.marketplaceName, plugin.name, plugin.version), plugin),
        { ok: hooksOn, text: hooksOn ? 'Hooks are on' : 'Hooks are off. Run: codex features enable hooks' },
        {
            ok: trusted,
            text: trusted
                ? "Ralph's hooks are trusted"
                : "Ralph's hooks are not trusted yet, so Codex skips them. Trust them in Codex under /hooks.",
        },
    ];
}
function diagnoseCopy(copy, { pluginId }) {
    const label = "The plugin's copy in Codex";
    if ((0, install_js_1.isCurrentCopy)(copy))
        return (0, install_js_1.diagnosePackages)(copy, label);
    return { ok: false, text: `${label} differs from this install of Ralph. Run: codex plugin add ${pluginId}` };
}
