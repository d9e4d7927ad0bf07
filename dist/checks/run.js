"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runCheck = runCheck;
exports.runUnrecorded = runUnrecorded;
exports.runCommand = runCommand;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const job_js_1 = require("../base/job.js");
const json_lines_js_1 = require("../base/json-lines.js");
const secrets_js_1 = require("../base/secrets.js");
const shell_job_js_1 = require("../base/shell-job.js");
const text_js_1 = require("../base/text.js");
const confine_js_1 = require("../sandbox/confine.js");
const activity_js_1 = require("../store/activity.js");
const excerpt_js_1 = require("./excerpt.js");
const problems_js_1 = require("./problems.js");
const read_output_js_1 = require("./read-output.js");
const report_files_js_1 = require("./report-files.js");
const temporary_js_1 = require("./temporary.js");
const MOST_LOGGED = { each: 2 * 2 ** 20, inAll: 8 * 2 ** 20, afterThat: 2 ** 16 };
async function runCheck({ run: command, retries = 0, sandbox }, given) {
    const run = sandbox === false ? { ...given, policy: undefined } : given;
    for (let tries = 1;; tries++) {
        const supervision = run.supervision();
        const result = await runCommand(command, { ...run, supervision: () => supervision }, (ran) => resultOf(command, run, ran));
        if (result.passed || result.timedOut || tries > retries || supervision.signal.aborted)
            return { ...result, tries };
    }
}
async function runUnrecorded(check, site, supervision) {
    const logs = new temporary_js_1.Temporary('log');
    try {
        return await runCheck(check, { ...site, log: (0, node_path_1.join)(logs.folder, 'check.log'), supervision: () => supervision });
    }
    finally {
        await logs.remove();
    }
}
async function runCommand(command, run, read) {
    const supervision = run.supervision();
    const temporary = new temporary_js_1.Temporary('output');
    try {
        const output = (0, node_path_1.join)(temporary.folder, 'output');
        (0, node_fs_1.writeFileSync)(output, '');
        const began = (0, node_fs_1.statSync)(output).mtimeMs;
        const line = run.relocate?.(command) ?? command;
        const plain = await (0, shell_job_js_1.stoppingAtFailure)(line);
        const script = run.policy ? `exec ${(0, confine_js_1.asShellLine)((0, confine_js_1.confined)(withVariablesOf(run), ['/bin/sh', '-c', plain]))}` : plain;
        const execute = () => (0, job_js_1.supervise)((0, shell_job_js_1.startShellJob)(script, run.folder, run.env ?? {}, output), supervision);
        const exit = await (run.lane ? (0, activity_js_1.asSpan)(run.lane, 'check', execute) : execute());
        await addToLog(run.log, command, output);
        if (run.policy && exit.code === confine_js_1.NOT_STARTED.code && (0, files_js_1.readEnd)(output, 2000).includes(confine_js_1.NOT_STARTED.text)) {
            throw new errors_js_1.Refusal(`${(0, text_js_1.oneLine)((0, files_js_1.readEnd)(output, 2000), 400)}. Run ralph doctor.`);
        }
        return await read({ ...exit, line, began, output, bytes: (0, node_fs_1.statSync)(output).size });
    }
    finally {
        await temporary.remove();
    }
}
async function resultOf(command, { folder, log }, ran) {
    const { code, timedOut, line, began, output, bytes } = ran;
    const result = { code, timedOut, command, passed: code === 0, ms: Date.now() - began, log, output: '' };
    const printed = bytes > 0 ? await (0, read_output_js_1.readOutput)(output, folder, 0) : undefined;
    const tests = printed ?? (await (0, report_files_js_1.readReportFiles)(line, folder, began, { log: output, start: 0 }));
    if (result.passed)
        return { ...result, tests };
    return { ...result, tests, output: await (0, excerpt_js_1.excerptOfLog)(output), problems: (0, problems_js_1.readProblems)(output, bytes, folder) };
}
async function addToLog(log, command, output) {
    const { size } = (0, node_fs_1.statSync)(output);
    const room = (0, json_lines_js_1.sizeOf)(log) < MOST_LOGGED.inAll ? MOST_LOGGED.each : MOST_LOGGED.afterThat;
    let text = (0, files_js_1.readEnd)(output, room);
    if (size > room) {
        const start = Buffer.concat(await (0, node_fs_1.createReadStream)(output, { end: room / 8 }).toArray()).toString();
        const gap = `\n[Ralph kept the start, the failing lines and the end of ${size} bytes]\n`;
        const passages = [
            start.slice(0, start.lastIndexOf('\n') + 1),
            ...(await (0, excerpt_js_1.failingPassages)(output, 0)),
            text.replace(/^.{0,1000}/, ''),
        ];
        text = passages.join(gap);
    }
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(log), { recursive: true, mode: 0o700 });
    (0, node_fs_1.appendFileSync)(log, (0, secrets_js_1.mask)(`\n$ ${command}\n${text}`));
}
function withVariablesOf({ policy, env = {} }) {
    const own = Object.keys(env).filter((name) => process.env[name] === undefined);
    return policy && { ...policy, variables: [...policy.variables, ...own] };
}
