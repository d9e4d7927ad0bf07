"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.furtherFailures = furtherFailures;
const report_js_1 = require("../../checks/report.js");
const results_js_1 = require("../../checks/results.js");
async function furtherFailures(context, { check, result }, files, purpose) {
    if (result.passed)
        return (0, results_js_1.resultInCopy)(context, check, files, purpose);
    const { parts: present = [] } = await (0, results_js_1.resultNowInParts)(context, check);
    const ran = await (0, results_js_1.resultInCopy)(context, check, files, purpose, { inParts: true });
    const failing = (ran.parts ?? []).filter(({ passed }) => !passed);
    const [now, then] = [testsOf(present), testsOf(failing)];
    const hasMore = then.failed > now.failed;
    const failures = then.failures.filter((name) => !now.failures.includes(name) || (hasMore && now.passes.includes(name)));
    const hasBrokenPart = failing.some(({ text, kind }) => kind !== 'linter' && present.some((part) => part.text === text && part.passed));
    const tests = { ...(0, report_js_1.emptyReport)(), failures, failed: failures.length };
    return { ...ran, passed: failures.length === 0 && !hasMore && !hasBrokenPart, tests };
}
const testsOf = (parts) => (0, report_js_1.mergeReports)(parts.flatMap(({ tests }) => tests ?? [])) ?? (0, report_js_1.emptyReport)();
