"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.AgentProcess = void 0;
const node_stream_1 = require("node:stream");
const promises_1 = require("node:timers/promises");
const install_js_1 = require("../../base/install.js");
const job_js_1 = require("../../base/job.js");
const process_js_1 = require("../../base/process.js");
const failures_js_1 = require("../failures.js");
const launch_js_1 = require("../launch.js");
const sdk_js_1 = require("./sdk.js");
const EXIT_MS = 2000;
const NO_TIMEOUT = 2 ** 31 - 1;
class AgentProcess {
    child;
    connection;
    job;
    killer = new AbortController();
    ended;
    static async start(program, command, handlers) {
        const { client, ndJsonStream } = await (0, sdk_js_1.loadSdk)();
        const child = (0, launch_js_1.startProgram)(program, command);
        child.stdin.on('error', () => { });
        const connection = client({ name: 'ralph' })
            .onNotification('session/update', ({ params }) => handlers.onUpdate(params))
            .onRequest('session/request_permission', ({ params }) => handlers.onPermission(params))
            .connect(ndJsonStream(node_stream_1.Writable.toWeb(child.stdin), node_stream_1.Readable.toWeb(child.stdout)));
        return new AgentProcess(program, child, connection);
    }
    constructor({ label }, child, connection) {
        this.child = child;
        this.connection = connection;
        const stderr = (0, launch_js_1.keepTail)(child.stderr);
        this.job = child.pid === undefined ? undefined : (0, process_js_1.identify)(child.pid);
        this.ended = (0, job_js_1.supervise)(child, { timeout: NO_TIMEOUT, signal: this.killer.signal })
            .then((exit) => (0, failures_js_1.endedEarly)(label, exit, stderr()))
            .catch((error) => ({ kind: 'fatal', detail: `${label} could not be started: ${error.message}.` }))
            .finally(() => connection.close());
    }
    get agent() {
        return this.connection.agent;
    }
    get isConnected() {
        return !this.connection.signal.aborted;
    }
    initialize() {
        const clientInfo = { name: 'ralph-wiggum', version: (0, install_js_1.manifest)().version };
        return this.agent.request('initialize', { protocolVersion: 1, clientCapabilities: {}, clientInfo });
    }
    async close(graceMs = EXIT_MS) {
        this.child.stdin.end();
        await Promise.race([this.ended, (0, promises_1.setTimeout)(graceMs, undefined, { ref: false })]);
        this.killer.abort();
        const failure = await this.ended;
        this.child.stdout.destroy();
        this.child.stderr.destroy();
        return failure;
    }
}
exports.AgentProcess = AgentProcess;
