"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.launch = launch;
exports.startProgram = startProgram;
exports.keepTail = keepTail;
exports.withJsonFile = withJsonFile;
const node_events_1 = require("node:events");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const node_readline_1 = require("node:readline");
const promises_1 = require("node:timers/promises");
const cross_spawn_1 = __importDefault(require("cross-spawn"));
const errors_js_1 = require("../base/errors.js");
const job_js_1 = require("../base/job.js");
const confine_js_1 = require("../sandbox/confine.js");
const failures_js_1 = require("./failures.js");
const program_js_1 = require("./program.js");
const run_tracker_js_1 = require("./run-tracker.js");
const INTERRUPT_MS = 2000;
const DRAIN_MS = 2000;
async function launch(program, how, listener) {
    const tracker = new run_tracker_js_1.RunTracker(listener);
    try {
        const child = startProgram(program, how);
        writeInput(child.stdin, how.input);
        const stderr = keepTail(child.stderr);
        const drained = readEvents(child.stdout, tracker, (event) => how.onEvent(event, tracker, child.stdin));
        const signal = AbortSignal.any([listener.signal, tracker.signal]);
        const exit = await (0, job_js_1.supervise)(child, { ...listener, signal }, { ms: INTERRUPT_MS, onStop: () => tracker.stopping() });
        await Promise.race([drained, (0, promises_1.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
        child.stdout.destroy();
        child.stderr.destroy();
        return tracker.outcome((0, failures_js_1.endedEarly)(program.label, exit, stderr()));
    }
    catch (error) {
        return { ...tracker.run, failure: { kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) } };
    }
}
function startProgram(program, command) {
    const [file = '', ...args] = (0, confine_js_1.confined)(command.policy, [(0, program_js_1.locate)(program, command.folder), ...command.args]);
    return (0, job_js_1.startJob)(command.folder, (0, program_js_1.environmentOf)(program, command), (options) => {
        return (0, cross_spawn_1.default)(file, args, { ...options, stdio: 'pipe' });
    });
}
function writeInput(stdin, input) {
    stdin.on('error', () => { });
    if (typeof input === 'string')
        stdin.end(input);
    else
        input(stdin);
}
function keepTail(stream) {
    let tail = '';
    stream.on('data', (chunk) => {
        tail = (tail + chunk).slice(-2000);
    });
    return () => tail;
}
function readEvents(stdout, tracker, onEvent) {
    const lines = (0, node_readline_1.createInterface)({ input: stdout }).on('line', (line) => {
        if (!line.startsWith('{') || tracker.isSettled)
            return;
        try {
            onEvent(JSON.parse(line));
        }
        catch (error) {
            if (!(error instanceof SyntaxError))
                tracker.abandon({ kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) });
        }
    });
    return (0, node_events_1.once)(lines, 'close').catch(() => { });
}
async function withJsonFile(content, use) {
    let folder;
    try {
        folder = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-'));
        const file = (0, node_path_1.join)(folder, 'input.json');
        (0, node_fs_1.writeFileSync)(file, JSON.stringify(content()));
        return await use(file);
    }
    catch (error) {
        return (0, failures_js_1.failedRun)({ kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) });
    }
    finally {
        if (folder)
            (0, node_fs_1.rmSync)(folder, { recursive: true, force: true });
    }
}
