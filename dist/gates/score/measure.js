"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.measure = measure;
exports.measureSeries = measureSeries;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const job_js_1 = require("../../base/job.js");
const shell_job_js_1 = require("../../base/shell-job.js");
const text_js_1 = require("../../base/text.js");
const number_js_1 = require("./number.js");
const RUNS_AT_START = 5;
async function measure(meter, site) {
    const { command, log, unit } = meter;
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(log), { recursive: true });
    (0, node_fs_1.appendFileSync)(log, `\n$ ${command}\n`);
    const start = (0, node_fs_1.statSync)(log).size;
    const supervision = meter.supervision();
    const job = (0, shell_job_js_1.startShellJob)(site.relocate?.(command) ?? command, site.folder, site.env ?? {}, log);
    const { code, timedOut } = await (0, job_js_1.supervise)(job, supervision);
    supervision.signal.throwIfAborted();
    const size = ((0, node_fs_1.statSync)(log, { throwIfNoEntry: false })?.size ?? 0) - start;
    const printed = size > 0 ? (0, files_js_1.readEnd)(log, Math.min(size, 64_000)) : '';
    const failure = (problem) => ({ problem, output: (0, text_js_1.usefulEnd)(printed, 1500) });
    if (timedOut)
        return failure('took longer than --verify-timeout allows');
    if (code !== 0)
        return failure(`failed with exit code ${code}`);
    const reading = (0, number_js_1.readScore)(printed);
    if ('problem' in reading)
        return failure(reading.problem);
    if (unit === undefined || (0, number_js_1.isSameUnit)(unit, reading.unit))
        return reading;
    return failure(`changed its unit from ${unit || 'none'} to ${reading.unit || 'none'}: "${reading.line}"`);
}
async function measureSeries(meter, site) {
    const runs = [];
    for (let { unit } = meter;;) {
        const reading = await measure({ ...meter, unit }, site);
        if ('problem' in reading)
            return reading;
        unit = reading.unit;
        runs.push(reading.value);
        if (runs.length === RUNS_AT_START)
            return { ...reading, runs };
    }
}
