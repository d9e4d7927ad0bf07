"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runCheck = runCheck;
exports.runUnrecorded = runUnrecorded;
exports.runCommand = runCommand;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const check_output_js_1 = require("../base/check-output.js");
const job_js_1 = require("../base/job.js");
const shell_job_js_1 = require("../base/shell-job.js");
const problems_js_1 = require("./problems.js");
const read_output_js_1 = require("./read-output.js");
const report_files_js_1 = require("./report-files.js");
async function runCheck({ run: command, retries = 0 }, run) {
    for (let tries = 1;; tries++) {
        const supervision = run.supervision();
        const result = await tryCheck(command, run, supervision);
        if (result.passed || result.timedOut || tries > retries || supervision.signal.aborted)
            return { ...result, tries };
    }
}
async function runUnrecorded(check, site, supervision) {
    const logs = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-check-'));
    try {
        return await runCheck(check, { ...site, log: (0, node_path_1.join)(logs, 'check.log'), supervision: () => supervision });
    }
    finally {
        (0, node_fs_1.rmSync)(logs, { recursive: true, force: true });
    }
}
async function runCommand(command, site, log, supervision) {
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(log), { recursive: true });
    (0, node_fs_1.appendFileSync)(log, `\n$ ${command}\n`);
    const { size: start, mtimeMs: began } = (0, node_fs_1.statSync)(log);
    const line = site.relocate?.(command) ?? command;
    const exit = await (0, job_js_1.supervise)((0, shell_job_js_1.startShellJob)(await (0, shell_job_js_1.stoppingAtFailure)(line), site.folder, site.env ?? {}, log), supervision);
    const size = (0, node_fs_1.statSync)(log, { throwIfNoEntry: false })?.size ?? 0;
    return { ...exit, line, began, start, bytes: Math.max(size - start, 0) };
}
async function tryCheck(command, run, supervision) {
    const { folder, log } = run;
    const { code, timedOut, line, began, start, bytes } = await runCommand(command, run, log, supervision);
    const result = { code, timedOut, command, passed: code === 0, ms: Date.now() - began, log, output: '' };
    const printed = bytes > 0 ? await (0, read_output_js_1.readOutput)(log, folder, start) : undefined;
    const tests = printed ?? (await (0, report_files_js_1.readReportFiles)(line, folder, began, { log, start }));
    if (result.passed)
        return { ...result, tests };
    const output = bytes > 0 ? await (0, check_output_js_1.excerptOfLog)(log, start) : '';
    return { ...result, tests, output, problems: (0, problems_js_1.readProblems)(log, bytes, folder) };
}
