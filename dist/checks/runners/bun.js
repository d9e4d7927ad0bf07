"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.bunReader = bunReader;
const report_js_1 = require("../report.js");
const TEST = /^(?:(\(pass\)|✓)|(\(fail\)|✗)) (.*?)(?: \[[\d.]+m?s\])?$/;
const noTotals = () => ({ pass: 0, fail: 0, skip: 0, todo: 0, error: 0 });
function bunReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, isRunning] = [false, false];
    let file;
    let totals = noTotals();
    let listed = noTotals();
    function readTest(line) {
        if (/^(?:\(skip\)|\(todo\)|»|✎) /.test(line))
            listed.skip++;
        const [, pass, , title] = TEST.exec(line) ?? [];
        if (!title)
            return;
        listed[pass ? 'pass' : 'fail']++;
        (0, report_js_1.addName)(pass ? report.passes : report.failures, `${file} > ${title}`);
    }
    function endRun(ran) {
        const hasTotals = totals.pass + totals.fail > 0;
        const { pass, fail, skip, todo, error } = hasTotals ? totals : { ...listed, pass: ran - listed.fail - listed.skip };
        report.passed += Math.max(pass, 0);
        report.failed += Math.max(fail - error, 0);
        report.skipped += skip + todo;
        [seen, isRunning, file, totals, listed] = [true, false, undefined, noTotals(), noTotals()];
    }
    return {
        read(line) {
            isRunning ||= /^bun test v\d/.test(line);
            if (!isRunning)
                return;
            file = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/.exec(line)?.[1] ?? file;
            if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line))
                file = undefined;
            if (file)
                readTest(line);
            if (line === '# Unhandled error between tests')
                (0, report_js_1.addName)(report.failures, file);
            const [, count, total] = /^ ?(\d+) (pass|fail|skip|todo|error)s?$/.exec(line) ?? [];
            if (total)
                totals[total] = Number(count);
            seen ||= /^(?:The following filters did not match any test files|No tests found!)/.test(line);
            const ran = /^Ran (\d+) tests? across \d+ files?\./.exec(line)?.[1];
            if (ran)
                endRun(Number(ran));
        },
        end: () => (seen ? report : undefined),
    };
}
