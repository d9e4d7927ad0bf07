"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pytestReader = pytestReader;
const report_js_1 = require("../report.js");
const OUTCOME = '\\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \\w+)';
const SUMMARY = new RegExp(`^(?:=+ )?(no tests ran|${OUTCOME}(?:, ${OUTCOME})*) in [\\d.]+ ?s`);
function pytestReader() {
    const report = (0, report_js_1.emptyReport)();
    let seen = false;
    return {
        read(line) {
            (0, report_js_1.addName)(report.failures, /^(?:FAILED|ERROR) ([^\s[]+\.\w+(?:::[^\s[]+(?:\[.*?\])?)?)(?: - |$)/.exec(line)?.[1]);
            (0, report_js_1.addName)(report.passes, /^([^\s:]+::.*) PASSED\b/.exec(line)?.[1]);
            const summary = SUMMARY.exec(line)?.[1];
            if (!summary)
                return;
            seen = true;
            report.passed += (0, report_js_1.countOf)(summary, 'passed|xpassed');
            report.failed += (0, report_js_1.countOf)(summary, 'failed');
            report.skipped += (0, report_js_1.countOf)(summary, 'skipped|xfailed');
        },
        end: () => (seen ? report : undefined),
    };
}
