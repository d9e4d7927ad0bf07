"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.locate = locate;
exports.askHost = askHost;
exports.launch = launch;
exports.kindOfStatus = kindOfStatus;
exports.pickArguments = pickArguments;
const node_readline_1 = require("node:readline");
const promises_1 = require("node:timers/promises");
const cross_spawn_1 = __importDefault(require("cross-spawn"));
const errors_js_1 = require("../base/errors.js");
const job_js_1 = require("../base/job.js");
const program_js_1 = require("../base/program.js");
const text_js_1 = require("../base/text.js");
function locate({ label, command, override, install }, folder) {
    const chosen = process.env[override];
    const file = (0, program_js_1.findProgram)(chosen || command, chosen ? process.cwd() : folder);
    if (file)
        return file;
    throw new errors_js_1.Refusal(chosen
        ? `${override} is ${chosen}, which is not a program. Correct it.`
        : `${label} is not on the PATH. Install it (${install}), or set ${override}.`);
}
const environmentOf = ({ inherited }) => Object.fromEntries(Object.keys(process.env).flatMap((key) => (inherited.test(key) ? [[key, undefined]] : [])));
function askHost(program, folder, args) {
    const { cwd, env } = (0, job_js_1.jobOptions)(folder, environmentOf(program));
    const { stdout, stderr } = cross_spawn_1.default.sync(locate(program, folder), args, {
        cwd,
        env,
        encoding: 'utf8',
        timeout: 30_000,
        windowsHide: true,
    });
    return { stdout: stdout ?? '', stderr: stderr ?? '' };
}
async function launch(program, { folder, args, input, onEvent }, listener) {
    const run = { delivered: false, message: '', tokens: 0, cost: 0, denials: [] };
    const abandoned = new AbortController();
    let [finished, stopping, complaint] = [false, false, ''];
    try {
        const child = (0, cross_spawn_1.default)(locate(program, folder), args, {
            ...(0, job_js_1.jobOptions)(folder, environmentOf(program)),
            stdio: 'pipe',
        });
        const { stdin, stdout, stderr } = child;
        const session = {
            run,
            stdin,
            delivered() {
                if (!run.delivered)
                    listener.onDelivered?.();
                run.delivered = true;
            },
            finished() {
                if (stopping)
                    return;
                finished = true;
                listener.onFinished?.();
            },
            abandon(failure) {
                abandoned.abort(failure);
            },
        };
        stdin.on('error', () => { });
        if (typeof input === 'string')
            stdin.end(input);
        else
            input(stdin);
        stderr.on('data', (chunk) => {
            complaint = (complaint + chunk).slice(-2000);
        });
        const lines = (0, node_readline_1.createInterface)({ input: stdout }).on('line', (line) => {
            try {
                if (line.startsWith('{'))
                    onEvent(JSON.parse(line), session);
            }
            catch (error) {
                if (!(error instanceof SyntaxError))
                    session.abandon({ kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) });
            }
        });
        const drained = new Promise((resolve) => lines.on('close', resolve));
        const signal = AbortSignal.any([listener.signal, abandoned.signal]);
        const onStop = () => {
            stopping = true;
        };
        const { code, timedOut } = await (0, job_js_1.supervise)(child, { ...listener, signal }, { ms: 2000, onStop });
        await Promise.race([drained, (0, promises_1.setTimeout)(2000, undefined, { ref: false })]);
        for (const pipe of [stdout, stderr])
            pipe.destroy();
        if (abandoned.signal.aborted)
            run.failure = abandoned.signal.reason;
        else if (!finished && (stopping || !run.failure))
            run.failure = cutShort(program, code, timedOut, complaint);
    }
    catch (error) {
        run.failure = { kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) };
    }
    return run;
}
function cutShort({ label }, code, timedOut, stderr) {
    if (timedOut)
        return { kind: 'timeout', detail: `${label} gave no answer in time.` };
    const said = (0, text_js_1.oneLine)((0, text_js_1.inert)(stderr).replace(/^WARNING.*|^- To .*/gm, ''), 400);
    return {
        kind: 'crash',
        detail: `${label} ended early (${typeof code === 'number' ? `exit code ${code}` : code})${said ? `: ${said}` : '.'}`,
    };
}
function kindOfStatus(status) {
    if (status === 401 || status === 403)
        return 'auth';
    return !status || status >= 500 || [408, 409, 429].includes(status) ? 'transient' : 'fatal';
}
function pickArguments(args, names) {
    return args.filter((arg, index) => names.includes(arg.split('=')[0] ?? '') || names.includes(args[index - 1] ?? ''));
}
