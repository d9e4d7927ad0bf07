"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compact = compact;
const headless_js_1 = require("../headless.js");
const program_js_1 = require("./program.js");
const stream_js_1 = require("./stream.js");
function compact(loop, supervision) {
    const threadId = loop.owner.cursor.thread;
    const steps = [
        [{ id: 0, method: 'initialize', params: { clientInfo: { name: 'ralph', version: '1' } } }],
        [{ method: 'initialized' }, { id: 1, method: 'thread/resume', params: { threadId } }],
        [{ id: 2, method: 'thread/compact/start', params: { threadId } }],
    ].map((messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    const onEvent = ({ id, method, error, params }, session) => {
        if (error)
            session.abandon({ kind: 'crash', detail: `Compaction failed: ${error.message}` });
        else if (id !== undefined && !method)
            session.stdin.write(steps[id + 1] ?? '');
        else if (method === 'turn/completed') {
            session.finished();
            if (params?.turn?.error)
                session.run.failure = (0, stream_js_1.failureOf)(params.turn.error.message);
            session.stdin.end();
        }
    };
    const args = ['app-server', ...(0, headless_js_1.pickArguments)(loop.settings.host_args, ['-c', '--config']), '--disable', 'plugins'];
    return (0, headless_js_1.launch)(program_js_1.program, { folder: loop.folder, args, input: (stdin) => stdin.write(steps[0]), onEvent }, supervision);
}
