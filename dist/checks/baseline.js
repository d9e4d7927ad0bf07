"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.knownBaseline = exports.testCountOf = exports.contextOf = void 0;
exports.takeBaseline = takeBaseline;
exports.runBaseline = runBaseline;
exports.keepBaseline = keepBaseline;
exports.baselineOf = baselineOf;
exports.baselineInParts = baselineInParts;
exports.worksInCopy = worksInCopy;
exports.describeResult = describeResult;
const shadow_js_1 = require("../git/shadow.js");
const snapshot_js_1 = require("../git/snapshot.js");
const loop_js_1 = require("../loop/loop.js");
const report_js_1 = require("./report.js");
const results_js_1 = require("./results.js");
const site_js_1 = require("./site.js");
async function takeBaseline(loop, signal, announce) {
    const { verify, plan } = loop.settings;
    const start = (0, loop_js_1.lastGoodFiles)(loop);
    if (!start || (loop.iteration > 0 && !plan))
        return;
    const due = verify.filter(({ final }) => !final || start.tree === loop.work.base?.tree);
    const unknown = due.filter((check) => !adoptAsBaseline(loop, check, start));
    if (unknown.length === 0 || (await (0, snapshot_js_1.scan)((0, shadow_js_1.shadowOf)(loop), false)).tree !== start.tree)
        return;
    announce('Running the checks before the work.');
    try {
        for (const check of unknown)
            keepBaseline(loop, check, start, await runBaseline((0, exports.contextOf)(loop, signal), check));
    }
    catch (error) {
        if (!signal.aborted)
            throw error;
    }
}
async function runBaseline(context, check) {
    const { loop } = context;
    const [site, log] = [(0, site_js_1.siteOf)(loop), (0, results_js_1.logOf)(loop, 'baseline')];
    const whole = await (0, results_js_1.runAt)(context, check, site, log);
    return loop.settings.plan || loop.own_checks.includes(check.run) ? (0, results_js_1.withParts)(context, whole, site, log) : whole;
}
function keepBaseline(loop, check, { tree }, result) {
    (0, results_js_1.storedResult)(loop, check, tree, 'baseline').write(loop, { ...result, content: tree });
}
const contextOf = (loop, signal) => ({
    loop,
    supervision: (timeout) => ({ timeout, signal }),
    ensureWanted: () => signal.throwIfAborted(),
});
exports.contextOf = contextOf;
async function baselineOf(context, check, files) {
    return (0, results_js_1.rememberedOn)(context.loop, check, files) ?? (0, results_js_1.resultInCopy)(context, check, files, 'baseline');
}
async function baselineInParts(context, check, files, present) {
    const { loop } = context;
    const find = (source) => (0, results_js_1.storedResult)(loop, check, files.tree, source).find(loop);
    const known = [find('baseline'), present === files.tree ? undefined : find('folder'), find('copy')];
    const usable = known.find((each) => each?.passed) ?? known.find((each) => each?.parts && !wasHindered(each));
    return usable ?? (0, results_js_1.resultInCopy)(context, check, files, 'baseline', { inParts: true });
}
const wasHindered = ({ parts = [] }) => parts.some(({ problems, tests }) => problems?.obstacle || (problems?.missing && !tests?.passed));
function adoptAsBaseline(loop, check, files) {
    if ((0, results_js_1.storedResult)(loop, check, files.tree, 'baseline').find(loop))
        return true;
    const last = (0, results_js_1.storedResult)(loop, check, files.tree, 'folder').find(loop);
    if (!last?.passed && !last?.parts)
        return false;
    keepBaseline(loop, check, files, last);
    return true;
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
const knownBaseline = (loop, check, files) => (0, results_js_1.storedResult)(loop, check, files.tree, 'baseline').find(loop) ?? (0, results_js_1.rememberedOn)(loop, check, files);
exports.knownBaseline = knownBaseline;
