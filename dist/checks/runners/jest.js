"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jestReader = jestReader;
const report_js_1 = require("../report.js");
const NOT_A_TEST = /^(?:Console$|Validation |Deprecation Warning|Cannot log after|process\.exit called)/;
function jestReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, file] = [false, ''];
    return {
        read(line) {
            file = /^ ?FAIL +(?:\.\/)?(.*?)(?: \([\d.]+ m?s\))?$/.exec(line)?.[1] ?? file;
            const heading = /^ {2}● (.*)/.exec(line)?.[1];
            if (heading === 'Test suite failed to run')
                (0, report_js_1.addName)(report.failures, file);
            else if (heading && !NOT_A_TEST.test(heading))
                (0, report_js_1.addName)(report.failures, heading.replaceAll(' › ', ' > '));
            seen ||= line.startsWith('No tests found, exiting');
            const summary = /^Tests: +(.*\d total)$/.exec(line)?.[1];
            if (!summary)
                return;
            seen = true;
            report.passed += (0, report_js_1.countOf)(summary, 'passed');
            report.failed += (0, report_js_1.countOf)(summary, 'failed');
            report.skipped += (0, report_js_1.countOf)(summary, 'skipped|todo');
        },
        end: () => (seen ? report : undefined),
    };
}
