"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.goReader = goReader;
const report_js_1 = require("../report.js");
const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
function goReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, verbose] = [false, false];
    return {
        read(printed) {
            const line = printed.startsWith('{"Time":') ? outputIn(printed) : printed;
            verbose ||= line.startsWith('=== RUN ');
            const [, outcome, test] = /^ *--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)/.exec(line) ?? [];
            if (outcome && verbose)
                report[OUTCOMES[outcome]]++;
            if (outcome === 'PASS')
                (0, report_js_1.addName)(report.passes, test);
            if (outcome === 'FAIL')
                (0, report_js_1.addName)(report.failures, test);
            const [, mark, name, rest = ''] = /^(ok {2}|FAIL|\? {3})\t(\S+)\s(.*)/.exec(line) ?? [];
            if (!mark)
                return;
            seen = true;
            if (mark === 'FAIL' && rest.endsWith('failed]'))
                (0, report_js_1.addName)(report.failures, name);
            if (mark === 'ok  ' && !verbose && !rest.includes('[no tests to run]'))
                (0, report_js_1.addName)(report.uncounted, name);
        },
        end: () => (seen ? report : undefined),
    };
}
function outputIn(event) {
    try {
        return String(JSON.parse(event).Output ?? '').trimEnd();
    }
    catch {
        return '';
    }
}
