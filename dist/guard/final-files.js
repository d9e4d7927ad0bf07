"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkFinalFiles = checkFinalFiles;
const text_js_1 = require("../base/text.js");
const results_js_1 = require("../checks/results.js");
async function checkFinalFiles(context, outcomes, claimed) {
    const final = await context.snapshot();
    const findings = [];
    for (const [index, { check }] of outcomes.entries()) {
        const changed = [...new Set(outcomes.slice(index + 1).flatMap(({ result }) => result.changed ?? []))];
        if (!final || changed.length === 0)
            break;
        if ((await (0, results_js_1.resultInCopy)(context, check, final, 'final')).passed)
            continue;
        if (!(await (0, results_js_1.resultInCopy)(context, check, claimed, 'copy')).passed)
            continue;
        const what = `${check.run} fails now that a later check has changed ${(0, text_js_1.firstFew)(changed, 3).join(', ')}`;
        findings.push({ kind: 'changed-files', key: `changed ${check.run} ${final.tree}`, what });
    }
    return findings;
}
