"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.furtherFailures = furtherFailures;
const compare_js_1 = require("../../checks/compare.js");
const report_js_1 = require("../../checks/report.js");
const results_js_1 = require("../../checks/results.js");
async function furtherFailures(context, { check, result, verdict }, files, purpose) {
    if (result.passed)
        return (0, results_js_1.resultInCopy)(context, check, files, purpose);
    const { parts: present = [] } = await (0, results_js_1.resultNowInParts)(context, check);
    const ran = await (0, results_js_1.resultInCopy)(context, check, files, purpose, { inParts: true });
    const failing = (ran.parts ?? []).filter(({ passed }) => !passed);
    const [now, there] = [testsOf(present), testsOf(failing)];
    const hasMore = there.failed > now.failed;
    const isNew = (name) => !now.failures.includes(name) || (hasMore && now.passes.includes(name));
    const mayBeRenamed = verdict === 'not-compared' && !hasMore && there.failures.length <= now.failures.length;
    const failures = mayBeRenamed ? [] : there.failures.filter(isNew);
    const hasBrokenPart = ran.timedOut || failing.some((part) => isBroken(part, present));
    const tests = { ...(0, report_js_1.emptyReport)(), failures, failed: failures.length };
    return { ...ran, passed: failures.length === 0 && !hasMore && !hasBrokenPart, tests };
}
function isBroken(part, present) {
    const same = present.find(({ text, passed }) => text === part.text && !passed);
    if ((0, compare_js_1.whyUnreadable)(part))
        return !same || !(0, compare_js_1.whyUnreadable)(same);
    return !same && part.kind !== 'linter' && !part.tests?.failures.length;
}
const testsOf = (parts) => (0, report_js_1.mergeReports)(parts.flatMap(({ tests }) => tests ?? [])) ?? (0, report_js_1.emptyReport)();
