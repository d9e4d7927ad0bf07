"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.testCountOf = void 0;
exports.baselineOf = baselineOf;
exports.worksInCopy = worksInCopy;
exports.describeResult = describeResult;
const report_js_1 = require("./report.js");
const results_js_1 = require("./results.js");
async function baselineOf(context, check, files) {
    return (0, results_js_1.rememberedOn)(context.loop, check, files) ?? (0, results_js_1.resultInCopy)(context, check, files, 'baseline');
}
async function worksInCopy(context, check, now) {
    const files = await context.snapshot();
    if (!files)
        return false;
    const copied = await (0, results_js_1.resultInCopy)(context, check, files, 'copy');
    return copied.code === now.code && (0, exports.testCountOf)(copied) === (0, exports.testCountOf)(now);
}
const testCountOf = ({ tests }) => (tests ? (0, report_js_1.testsRun)(tests) : 0);
exports.testCountOf = testCountOf;
function describeResult(result) {
    const count = (0, exports.testCountOf)(result);
    if (result.timedOut)
        return 'timed out';
    if (count === 0)
        return result.passed ? 'passed' : 'failed';
    const tests = count === 1 ? '1 test' : `${count} tests`;
    if (result.passed)
        return `${tests} passed`;
    return result.tests?.failed ? `${result.tests.failed} of ${tests} failed` : `failed after ${tests} passed`;
}
