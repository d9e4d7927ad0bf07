"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.host = void 0;
const answer_js_1 = require("../answer.js");
const launch_js_1 = require("../launch.js");
const program_js_1 = require("../program.js");
const temporary_file_js_1 = require("../temporary-file.js");
const arguments_js_1 = require("./arguments.js");
const compact_js_1 = require("./compact.js");
const doctor_js_1 = require("./doctor.js");
const login_js_1 = require("./login.js");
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
    billing: login_js_1.billing,
    warnings: sandbox_js_1.warnings,
    limitsOfAllow: sandbox_js_1.limitsOfAllow,
    describePermissions: sandbox_js_1.describePermissions,
    ensureReachableFromHook: (folder) => void (0, program_js_1.locate)(program_js_2.program, folder),
    diagnose: doctor_js_1.diagnose,
};
async function open(agent, folder) {
    async function exec({ text, memory }, listener, schemaFile) {
        const earlier = memory;
        const reader = new stream_js_1.StreamReader(earlier, listener);
        const args = (0, arguments_js_1.execArguments)(agent, earlier?.thread, schemaFile);
        const run = await (0, launch_js_1.launch)(program_js_2.program, { folder, args, env: agent.env, input: text, onEvent: reader.read }, listener);
        return run.failure ? withUnreportedTokens(run) : run;
    }
    async function prompt(prompt, listener) {
        const { schema } = prompt;
        if (!schema)
            return exec(prompt, listener);
        const run = await (0, temporary_file_js_1.withJsonFile)(() => schema, (file) => exec(prompt, listener, file));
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
