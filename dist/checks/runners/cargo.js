"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.cargoReader = cargoReader;
const report_js_1 = require("../report.js");
const NEXTEST_RESULT = /^ *(TRY \d+ )?([A-Z][A-Z+-]+)(?: \d+\/\d+)? \[ *[\d.]+s\] (?:\([^)]*\) )?(\S+) +(.+)$/;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] [\d/]+ tests? run: (.*)/;
const NEXTEST_FAILURE = /FAIL|^(?:SIG\w+|SEGV|ABRT|ABORT|TIMEOUT|TMT|FL\+LK)$/;
function cargoReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, inNextest] = [false, false];
    function readCargo(line) {
        const [, name, outcome] = /^test (.*?)(?: - should panic)? \.\.\. (ok|FAILED)$/.exec(line) ?? [];
        (0, report_js_1.addName)(outcome === 'ok' ? report.passes : report.failures, name);
        (0, report_js_1.addName)(report.failures, /^(\S+) --- FAILED$/.exec(line)?.[1]);
        if (/^test result: (?:ok|FAILED)\. /.test(line))
            readTotals(line);
    }
    function readNextest(line) {
        const [, isTry, status = '', binary, test] = NEXTEST_RESULT.exec(line) ?? [];
        if (/^(?:PASS|LEAK|FLAKY)$/.test(status))
            (0, report_js_1.addName)(report.passes, `${binary} > ${test}`);
        else if (NEXTEST_FAILURE.test(status) && !(isTry && inNextest))
            (0, report_js_1.addName)(report.failures, `${binary} > ${test}`);
        const summary = NEXTEST_SUMMARY.exec(line)?.[1];
        if (!summary)
            return;
        inNextest = false;
        readTotals(summary);
    }
    function readTotals(totals) {
        seen = true;
        report.passed += (0, report_js_1.countOf)(totals, 'passed');
        report.failed += (0, report_js_1.countOf)(totals, 'failed|exec failed|timed out');
        report.skipped += (0, report_js_1.countOf)(totals, 'ignored|skipped');
    }
    return {
        read(line) {
            inNextest ||= /^ +Starting \d+ tests? across \d+ binar/.test(line);
            if (inNextest || seen)
                readNextest(line);
            if (!inNextest)
                readCargo(line);
        },
        end: () => (seen ? report : undefined),
    };
}
