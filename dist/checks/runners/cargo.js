"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.cargoReader = cargoReader;
const report_js_1 = require("../report.js");
function cargoReader() {
    const report = (0, report_js_1.emptyReport)();
    let seen = false;
    return {
        read(line) {
            const [, name, outcome] = /^test (.*?)(?: - should panic)? \.\.\. (ok|FAILED)$/.exec(line) ?? [];
            (0, report_js_1.addName)(outcome === 'ok' ? report.passes : report.failures, name);
            (0, report_js_1.addName)(report.failures, /^(\S+) --- FAILED$/.exec(line)?.[1]);
            if (!/^test result: (?:ok|FAILED)\. /.test(line))
                return;
            seen = true;
            report.passed += (0, report_js_1.countOf)(line, 'passed');
            report.failed += (0, report_js_1.countOf)(line, 'failed');
            report.skipped += (0, report_js_1.countOf)(line, 'ignored');
        },
        end: () => (seen ? report : undefined),
    };
}
