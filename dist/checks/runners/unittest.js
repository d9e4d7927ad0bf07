"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unittestReader = unittestReader;
const report_js_1 = require("../report.js");
const fullName = (test, owner) => (owner.endsWith(`.${test}`) ? owner : `${owner}.${test}`);
function unittestReader() {
    const report = (0, report_js_1.emptyReport)();
    let [seen, ran, lastFailure] = [false, 0, ''];
    let run = { failed: 0, unloaded: 0 };
    function readFailure(test, owner) {
        const isModule = owner.startsWith('unittest.loader.');
        const name = isModule ? test : fullName(test, owner);
        if (name === lastFailure)
            return;
        lastFailure = name;
        (0, report_js_1.addName)(report.failures, name);
        if (isModule)
            run.unloaded++;
        else if (!/^(?:setUp|tearDown)(?:Class|Module)$/.test(test))
            run.failed++;
    }
    function readOutcome(line) {
        const matches = [...line.matchAll(/(?:skipped|expected failures)=(\d+)/g)];
        const skipped = matches.reduce((sum, [, count]) => sum + Number(count), 0);
        report.passed += Math.max(ran - skipped - run.failed - run.unloaded, 0);
        report.failed += run.failed;
        report.skipped += skipped;
        [ran, run] = [0, { failed: 0, unloaded: 0 }];
    }
    return {
        read(line) {
            const failure = /^(?:FAIL|ERROR): ([\w.]+) \(([\w.]+)\)/.exec(line);
            if (failure)
                readFailure(failure[1], failure[2]);
            const pass = /^(\w+) \(([\w.]+)\) \.\.\. ok$/.exec(line);
            if (pass)
                (0, report_js_1.addName)(report.passes, fullName(pass[1], pass[2]));
            const total = /^Ran (\d+) tests? in [\d.]+s$/.exec(line)?.[1];
            if (total)
                [seen, ran] = [true, Number(total)];
            else if (ran > 0 && /^(?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?$/.test(line))
                readOutcome(line);
        },
        end: () => (seen ? report : undefined),
    };
}
