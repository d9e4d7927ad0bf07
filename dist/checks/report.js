"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ownedBy = exports.renamed = exports.testsRun = exports.emptyReport = void 0;
exports.addName = addName;
exports.countOf = countOf;
exports.mergeReports = mergeReports;
exports.titleOf = titleOf;
const MOST_NAMES = 5000;
const emptyReport = () => ({
    passed: 0,
    failed: 0,
    skipped: 0,
    failures: [],
    passes: [],
    uncounted: [],
});
exports.emptyReport = emptyReport;
const testsRun = ({ passed, failed }) => passed + failed;
exports.testsRun = testsRun;
function addName(names, name) {
    if (name && names.length < MOST_NAMES)
        names.push(Buffer.from(name.trim()).toString());
}
function countOf(summary, words) {
    const matches = [...summary.matchAll(new RegExp(`(\\d+) (?:${words})\\b`, 'g'))];
    return matches.reduce((sum, [, count]) => sum + Number(count), 0);
}
function mergeReports(reports) {
    if (reports.length === 0)
        return undefined;
    const sum = (key) => reports.reduce((total, report) => total + report[key], 0);
    const names = (key) => [...new Set(reports.flatMap((report) => report[key]))].slice(0, MOST_NAMES);
    return {
        passed: sum('passed'),
        failed: sum('failed'),
        skipped: sum('skipped'),
        failures: names('failures'),
        passes: names('passes'),
        uncounted: names('uncounted'),
    };
}
const renamed = (report, rename) => ({
    ...report,
    failures: report.failures.map(rename),
    passes: report.passes.map(rename),
    uncounted: report.uncounted.map(rename),
});
exports.renamed = renamed;
const ownedBy = (owner, report) => owner ? (0, exports.renamed)(report, (name) => `${owner} > ${name}`) : report;
exports.ownedBy = ownedBy;
function titleOf(name) {
    const last = name.split(/ > |::/).at(-1) ?? name;
    const inCode = /^(?:[\w.]+\.)?(test\w*)(?:\[.*\])?$|^(Test\w*)\//.exec(last);
    return inCode?.[1] ?? inCode?.[2] ?? last;
}
