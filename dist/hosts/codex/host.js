"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.host = void 0;
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const headless_js_1 = require("../headless.js");
const compact_js_1 = require("./compact.js");
const doctor_js_1 = require("./doctor.js");
const program_js_1 = require("./program.js");
const stream_js_1 = require("./stream.js");
const EXEC = ['exec', '--json', '--skip-git-repo-check'];
const MODEL_ARGUMENTS = ['-m', '--model', '-p', '--profile', '-c', '--config'];
exports.host = {
    name: 'codex',
    reportsCost: false,
    agentCommits: false,
    compact: compact_js_1.compact,
    diagnose: doctor_js_1.diagnose,
    async billing(folder) {
        const { stdout, stderr } = (0, headless_js_1.askHost)(program_js_1.program, folder, ['login', 'status']);
        const subscribed = /using ChatGPT/i.test(stdout + stderr) && !process.env.CODEX_API_KEY;
        return {
            text: subscribed ? 'Your ChatGPT subscription pays for this.' : 'An API key pays for this, by the token.',
            metered: !subscribed,
        };
    },
    async work(loop, input, listener) {
        const memory = (loop.owner.cursor ?? undefined);
        const args = [
            ...EXEC,
            '-c',
            'sandbox_mode="workspace-write"',
            ...loop.settings.host_args,
            ...(memory ? ['resume', memory.thread] : []),
            '-',
        ];
        const run = await (0, headless_js_1.launch)(program_js_1.program, { folder: loop.folder, args, input, onEvent: (0, stream_js_1.streamReader)(memory, listener) }, listener);
        if (!run.failure || !run.memory)
            return run;
        const { thread, tokens: counted } = run.memory;
        const tokens = Math.max(counted, (await import('./usage.js')).tokensOfThread(thread));
        return { ...run, tokens: run.tokens + tokens - counted, memory: { thread, tokens } };
    },
    async review(loop, { prompt: input, schema }, supervision) {
        const schemaFile = (0, locate_js_1.recordsOf)(loop, 'review.schema.json');
        (0, files_js_1.writeAtomically)(schemaFile, JSON.stringify(schema));
        const confined = [
            '--ephemeral',
            '--sandbox',
            'read-only',
            '--disable',
            'hooks',
            '--disable',
            'plugins',
            '-c',
            'project_doc_max_bytes=0',
            '--output-schema',
            schemaFile,
        ];
        const args = [...EXEC, ...(0, headless_js_1.pickArguments)(loop.settings.host_args, MODEL_ARGUMENTS), ...confined, '-'];
        const run = await (0, headless_js_1.launch)(program_js_1.program, { folder: loop.folder, args, input, onEvent: (0, stream_js_1.streamReader)(undefined, supervision) }, supervision);
        try {
            return { ...run, answer: JSON.parse(run.message.slice(run.message.search(/^\{/m))) };
        }
        catch {
            return run;
        }
    },
};
