"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pytestReader = pytestReader;
const report_js_1 = require("../report.js");
const OUTCOME = '\\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \\w+)';
const SUMMARY = new RegExp(`^(?:=+ )?(no tests ran|${OUTCOME}(?:, ${OUTCOME})*) in [\\d.]+ ?s`);
const PROGRESS = /^([.FEsxXRuy,-]+)(?: +\[ *(\d+%|\d+\/\d+)\])?$/;
function pytestReader() {
    const report = (0, report_js_1.emptyReport)();
    let seen = false;
    let marks = { passed: 0, failed: 0, skipped: 0 };
    let [isRunOver, cutShort] = [false, ''];
    function addMarks(text) {
        seen = true;
        marks.passed += text.replace(/[^.X]/g, '').length;
        marks.failed += text.replace(/[^F]/g, '').length;
        marks.skipped += text.replace(/[^sx]/g, '').length;
    }
    function endRun({ passed, failed, skipped } = marks) {
        report.passed += passed;
        report.failed += failed;
        report.skipped += skipped;
        [marks, isRunOver] = [{ passed: 0, failed: 0, skipped: 0 }, false];
    }
    function readProgress(line) {
        const [, text = '', share] = PROGRESS.exec(line) ?? [];
        if ((share && isRunOver) || /^=+ test session starts =+$/.test(line))
            endRun();
        if (share)
            addMarks(text);
        if (/^=+ (?:FAILURES|ERRORS) =+$/.test(line) && cutShort)
            addMarks(cutShort);
        if (/^=+ short test summary info =+$/.test(line))
            [seen, isRunOver] = [true, true];
        isRunOver ||= share === '100%';
        cutShort = share ? '' : text;
    }
    return {
        read(line) {
            (0, report_js_1.addName)(report.failures, /^(?:FAILED|ERROR) ([^\s[]+\.\w+(?:::[^\s[]+(?:\[.*?\])?)?)(?: - |$)/.exec(line)?.[1]);
            (0, report_js_1.addName)(report.passes, /^([^\s:]+::.*) PASSED\b/.exec(line)?.[1]);
            readProgress(line);
            const summary = SUMMARY.exec(line)?.[1];
            if (!summary)
                return;
            seen = true;
            endRun({
                passed: (0, report_js_1.countOf)(summary, 'passed|xpassed'),
                failed: (0, report_js_1.countOf)(summary, 'failed'),
                skipped: (0, report_js_1.countOf)(summary, 'skipped|xfailed'),
            });
        },
        end() {
            endRun();
            return seen ? report : undefined;
        },
    };
}
