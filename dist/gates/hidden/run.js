"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.passes = passes;
const baseline_js_1 = require("../../checks/baseline.js");
const copy_js_1 = require("../../checks/copy.js");
const outcomes_js_1 = require("../../checks/outcomes.js");
const results_js_1 = require("../../checks/results.js");
const site_js_1 = require("../../checks/site.js");
async function passes(context, run, log) {
    const { loop } = context;
    const files = await context.snapshot();
    if (files) {
        const runThere = async (site) => ({
            ...(await (0, results_js_1.runAt)(context, { run }, site, log)),
            isWhole: site.leftOut?.length === 0,
        });
        const { passed, isWhole } = await (0, copy_js_1.inCopy)(loop, files, runThere, { isSecret: true });
        if (passed || (isWhole && (await copiesWork(context))))
            return passed;
    }
    return (await (0, results_js_1.runAt)(context, { run }, (0, site_js_1.siteOf)(loop), log)).passed;
}
async function copiesWork(context) {
    for (const { check, result } of await (0, outcomes_js_1.outcomesOf)(context)) {
        if (!(await (0, baseline_js_1.worksInCopy)(context, check, result)))
            return false;
    }
    return true;
}
