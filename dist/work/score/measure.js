"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.measure = measure;
exports.measureSeries = measureSeries;
exports.readScore = readScore;
exports.isSameUnit = isSameUnit;
const files_js_1 = require("../../base/files.js");
const text_js_1 = require("../../base/text.js");
const run_js_1 = require("../../checks/run.js");
const RUNS_AT_START = 5;
const FIGURE = /(?<![\p{L}\d_])(?:(?<![.\p{L}])\.)?\d+(?:(?:[.,:/'’_\u00a0\u202f\u2009-]|e[+-]?|[a-z]{1,3}| (?=\d{3}(?!\d)))\d+)*/giu;
const UNIT = /^[ \t\u00a0\u202f]*([\p{L}%°][\p{L}%/]*)(?![\p{L}%/]|[._\\-]?\w)/u;
const NOT_A_NUMBER = /\b(?:NaN|nan|Infinity|inf|undefined|null|None|n\/a|N\/A)\b|[^\P{Nd}0-9]+/u;
const LEADS_INTO_IT = /(?:(?:±|\+\/?-)\s*|\d \/ |\d ?(?:h|m|min|minutes?|s|sec) |[\p{L}\d][−-]|\p{L}\d+[.,]|\p{L}\/)$/u;
const LONGEST_LINE = 200;
async function measure(meter, site) {
    const { command, log, unit } = meter;
    const supervision = meter.supervision();
    const run = { ...site, log, supervision: () => supervision };
    const { code, timedOut, printed } = await (0, run_js_1.runCommand)(command, run, (ran) => ({
        ...ran,
        printed: (0, files_js_1.readEnd)(ran.output, 64_000),
    }));
    supervision.signal.throwIfAborted();
    const failure = (problem) => ({ problem, output: (0, text_js_1.usefulEnd)(printed, 1500) });
    if (timedOut)
        return failure('took longer than --verify-timeout allows');
    if (code !== 0)
        return failure(`failed with exit code ${code}`);
    const reading = readScore(printed);
    if ('problem' in reading)
        return failure(reading.problem);
    if (unit === undefined || isSameUnit(unit, reading.unit))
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
function readScore(output) {
    const text = (0, text_js_1.usefulEnd)(output, 16_000);
    const match = [...text.matchAll(FIGURE)].at(-1);
    if (!match)
        return { problem: text ? `printed no number: "${endOf(text)}"` : 'printed no number' };
    const before = text.slice(0, match.index).split('\n').at(-1) ?? '';
    const after = text.slice(match.index + match[0].length);
    const line = endOf(before + match[0]) + (0, text_js_1.clip)(after.split('\n')[0]?.trimEnd() ?? '', 60);
    const nonsense = NOT_A_NUMBER.exec(after)?.[0];
    if (nonsense)
        return { problem: `printed ${nonsense} after its last number: "${endOf(text)}"` };
    const size = LEADS_INTO_IT.test(before.slice(-40)) ? undefined : sizeOf(match[0]);
    if (size === undefined)
        return { problem: `printed a number that can be read in two ways: "${line}"` };
    if (!Number.isFinite(size))
        return { problem: `printed a number that is too large: "${line}"` };
    const value = /[−–-][$€£]?$/.test(before) ? 0 - size : size;
    return { value, unit: UNIT.exec(after)?.[1] ?? '', line };
}
function isSameUnit(one, other) {
    const stemOf = (unit) => unit.replace(/(?<=\p{L}{3})(?:ies|es|s|e|y)$/u, '');
    return stemOf(one) === stemOf(other);
}
function sizeOf(figure) {
    const [, digits = '', exponent = ''] = /^(.*?)(e[+-]?\d+)?$/i.exec(figure) ?? [];
    if (/^\d*\.?\d+$/.test(digits))
        return Number(digits + exponent);
    if (/^[1-9]\d{0,2},\d{3}$/.test(digits))
        return undefined;
    if (/^\d+,\d+$/.test(digits))
        return Number(digits.replace(',', '.') + exponent);
    const grouped = /^([1-9]\d{0,2}([.,'’_\u00a0\u202f\u2009])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
    if (!grouped)
        return undefined;
    const [, whole = '', , fraction = '0'] = grouped;
    return Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
}
function endOf(text) {
    const line = (0, text_js_1.collapse)(text.split('\n').at(-1) ?? '');
    return line.length > LONGEST_LINE ? `…${line.slice(-LONGEST_LINE)}` : line;
}
