"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runCheck = runCheck;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const check_output_js_1 = require("../base/check-output.js");
const job_js_1 = require("../base/job.js");
const shell_job_js_1 = require("../base/shell-job.js");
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
async function tryCheck(command, run, supervision) {
    const { folder, env = {}, log } = run;
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(log), { recursive: true });
    (0, node_fs_1.appendFileSync)(log, `\n$ ${command}\n`);
    const { size: start, mtimeMs: began } = (0, node_fs_1.statSync)(log);
    const line = run.relocate?.(command) ?? command;
    const exit = await (0, job_js_1.supervise)((0, shell_job_js_1.startShellJob)(line, folder, env, log), supervision);
    const result = { ...exit, command, passed: exit.code === 0, ms: Date.now() - began, log, output: '' };
    const size = (0, node_fs_1.statSync)(log, { throwIfNoEntry: false })?.size ?? 0;
    const printed = size > start ? await (0, read_output_js_1.readOutput)(log, folder, start) : undefined;
    const tests = printed ?? (await (0, report_files_js_1.readReportFiles)(line, folder, began));
    if (result.passed || size <= start)
        return { ...result, tests };
    return { ...result, tests, output: await (0, check_output_js_1.excerptOfLog)(log, start) };
}
