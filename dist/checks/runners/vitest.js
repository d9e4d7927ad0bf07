"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.vitestReader = vitestReader;
const report_js_1 = require("../report.js");
function vitestReader() {
    const report = (0, report_js_1.emptyReport)();
    let seen = false;
    return {
        read(line) {
            (0, report_js_1.addName)(report.failures, /^ FAIL {2}(.*?)(?: \[ .* \])?$/.exec(line)?.[1]);
            (0, report_js_1.addName)(report.passes, /^ ✓ (.* > .*?)(?: \d+ms)?$/.exec(line)?.[1]);
            seen ||= line.startsWith('No test files found, exiting');
            const summary = /^ +Tests {2}(no tests|\d.*\(\d+\))$/.exec(line)?.[1];
            if (!summary)
                return;
            seen = true;
            report.passed += (0, report_js_1.countOf)(summary, 'passed');
            report.failed += (0, report_js_1.countOf)(summary, 'failed');
            report.skipped += (0, report_js_1.countOf)(summary, 'skipped|todo|expected fail');
        },
        end: () => (seen ? report : undefined),
    };
}
