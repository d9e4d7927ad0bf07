"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.playwrightReader = playwrightReader;
const report_js_1 = require("../report.js");
const TOTALS = {
    passed: 'passed',
    flaky: 'passed',
    failed: 'failed',
    interrupted: 'skipped',
    skipped: 'skipped',
    'did not run': 'skipped',
};
const TOTAL = new RegExp(`^ {2}(\\d+) (${Object.keys(TOTALS).join('|')})(?: \\([\\d.]+\\w+\\))?$`);
const PASS = /^ {2}(?:✓|ok) +\d+ (.* › .*?)(?: \(retry #\d+\))?(?: \([\d.]+\w+\))?$/;
function playwrightReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, isRunning, inFailures] = [false, false, false];
    return {
        read(line) {
            seen ||= /^Error: No tests found\.?$/.test(line);
            isRunning ||= /^Running \d+ tests? using \d+ workers?/.test(line);
            if (!isRunning)
                return;
            (0, report_js_1.addName)(report.passes, nameIn(PASS.exec(line)?.[1]));
            inFailures &&= /^ {4}\S.* › /.test(line);
            if (inFailures)
                (0, report_js_1.addName)(report.failures, nameIn(line));
            const [, count, total] = TOTAL.exec(line) ?? [];
            if (!total)
                return;
            [seen, inFailures] = [true, total === 'failed'];
            report[TOTALS[total]] += Number(count);
        },
        end: () => (seen ? report : undefined),
    };
}
const nameIn = (printed) => printed
    ?.replace(/:\d+:\d+ › /, ' › ')
    .replace(/ ─+$/, '')
    .replaceAll(' › ', ' > ');
