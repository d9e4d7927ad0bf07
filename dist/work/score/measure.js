"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.measure = measure;
exports.measureSeries = measureSeries;
const files_js_1 = require("../../base/files.js");
const text_js_1 = require("../../base/text.js");
const run_js_1 = require("../../checks/run.js");
const number_js_1 = require("./number.js");
const RUNS_AT_START = 5;
async function measure(meter, site) {
    const { command, log, unit } = meter;
    const supervision = meter.supervision();
    const { code, timedOut, bytes } = await (0, run_js_1.runCommand)(command, site, log, supervision);
    supervision.signal.throwIfAborted();
    const printed = bytes > 0 ? (0, files_js_1.readEnd)(log, Math.min(bytes, 64_000)) : '';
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
