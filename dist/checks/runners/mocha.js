"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mochaReader = mochaReader;
const report_js_1 = require("../report.js");
const DEEPEST_SUITE = 20;
function mochaReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, failuresLeft] = [false, 0];
    let parts = [];
    function readFailure(line) {
        const first = /^ {2}\d+\) (.*)/.exec(line)?.[1];
        if (first !== undefined)
            parts = [first];
        else if (parts.length > 0 && parts.length < DEEPEST_SUITE)
            parts.push(line.trim());
        else
            return;
        if (!line.endsWith(':'))
            return;
        (0, report_js_1.addName)(report.failures, parts.join(' > ').slice(0, -1));
        parts = [];
        failuresLeft--;
    }
    return {
        read(line) {
            const [, count, outcome] = /^ {2}(\d+) (passing(?= \(\d+\w+\)$)|pending$|failing$)/.exec(line) ?? [];
            if (outcome === 'passing') {
                [seen, failuresLeft] = [true, 0];
                report.passed += Number(count);
            }
            else if (outcome === 'pending')
                report.skipped += Number(count);
            else if (outcome === 'failing') {
                failuresLeft = Number(count);
                report.failed += failuresLeft;
            }
            else if (failuresLeft > 0)
                readFailure(line);
        },
        end: () => (seen ? report : undefined),
    };
}
