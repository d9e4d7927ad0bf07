"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compact = compact;
const arguments_js_1 = require("../arguments.js");
const launch_js_1 = require("../launch.js");
const arguments_js_2 = require("./arguments.js");
const program_js_1 = require("./program.js");
const stream_js_1 = require("./stream.js");
const thread_js_1 = require("./thread.js");
async function compact(agent, folder, { thread }, listener) {
    const provider = (0, program_js_1.providerOf)((0, thread_js_1.transcriptOf)(thread));
    const args = ['app-server', ...(0, arguments_js_1.onlyOptions)(agent.args, arguments_js_2.CONFIG_OPTIONS), ...provider.args, '--disable', 'plugins'];
    const steps = dialogue(thread, provider.model);
    function onEvent({ id, method, error, params }, tracker, stdin) {
        if (error)
            tracker.abandon({ kind: 'crash', detail: `Compaction failed: ${error.message}` });
        else if (id !== undefined && !method)
            stdin.write(steps[id + 1] ?? '');
        else if (method === 'turn/completed') {
            if (params?.turn?.error)
                tracker.run.failure = (0, stream_js_1.failureOf)(params.turn.error.message);
            tracker.finished();
            stdin.end();
        }
    }
    return (0, launch_js_1.launch)(program_js_1.program, { folder, args, env: agent.env, input: (stdin) => stdin.write(steps[0]), onEvent }, listener);
}
function dialogue(threadId, model) {
    const steps = [
        [{ id: 0, method: 'initialize', params: { clientInfo: { name: 'ralph', version: '1' } } }],
        [{ method: 'initialized' }, { id: 1, method: 'thread/resume', params: { threadId, model } }],
        [{ id: 2, method: 'thread/compact/start', params: { threadId } }],
    ];
    return steps.map((messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
}
