"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isFileName = isFileName;
exports.nodeReader = nodeReader;
const node_path_1 = require("node:path");
const report_js_1 = require("../report.js");
const test_files_js_1 = require("../test-files.js");
const TOTALS = { pass: 'passed', fail: 'failed', cancelled: 'failed', skipped: 'skipped', todo: 'skipped' };
function isFileName(name, folder) {
    if (!/\.[cm]?[jt]sx?$/.test(name))
        return false;
    if (name.startsWith(folder + node_path_1.sep))
        return true;
    const path = name.replaceAll('\\', '/');
    const startsWithWord = /^[^/]*\s/.test(path);
    return !startsWithWord && (0, test_files_js_1.isTestSuite)(path);
}
function nodeReader(folder) {
    const report = (0, report_js_1.emptyReport)();
    let [seen, inFailures, suite] = [false, false, ''];
    const files = { passed: 0, failed: 0 };
    function readTest(indent, passed, name) {
        if (inFailures && !passed && !indent) {
            (0, report_js_1.addName)(report.failures, name);
            return;
        }
        const isFile = !indent && name !== suite && isFileName(name, folder);
        if (isFile)
            files[passed ? 'passed' : 'failed']++;
        if (passed)
            (0, report_js_1.addName)(isFile ? report.uncounted : report.passes, name);
    }
    return {
        read(line) {
            const [, indent = '', mark, name] = /^( *)([✔✖]) (.*) \([\d.]+ms\)$/.exec(line) ?? [];
            if (name)
                readTest(indent, mark === '✔', name);
            if (line.startsWith('▶ '))
                suite = line.slice(2);
            if (line === '✖ failing tests:')
                inFailures = true;
            const [, total, count] = /^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/.exec(line) ?? [];
            if (!total)
                return;
            [seen, inFailures] = [true, false];
            report[TOTALS[total]] += Number(count);
        },
        end() {
            if (!seen)
                return undefined;
            const [passed, failed] = [report.passed - files.passed, report.failed - files.failed];
            return { ...report, passed: Math.max(passed, 0), failed: Math.max(failed, 0) };
        },
    };
}
