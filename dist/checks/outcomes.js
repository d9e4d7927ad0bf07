"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.outcomesOf = outcomesOf;
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const baseline_js_1 = require("./baseline.js");
const missing_js_1 = require("./missing.js");
const report_js_1 = require("./report.js");
const results_js_1 = require("./results.js");
const MOST_LOOKED_UP = 20;
async function outcomesOf(context) {
    const isTask = context.moment === 'task';
    const outcomes = [];
    for (const check of context.loop.settings.verify.filter(({ final }) => !(final && isTask))) {
        const result = await (0, results_js_1.resultNow)(context, check);
        const outcome = { check, result, verdict: result.passed ? 'passed' : 'failed' };
        if (isTask && !result.passed)
            Object.assign(outcome, await againstStart(context, check, result));
        outcomes.push(outcome);
        if (outcome.verdict === 'failed')
            break;
    }
    return outcomes;
}
async function againstStart(context, check, now) {
    const { start, loop } = context;
    if (!start || now.timedOut || (await (0, missing_js_1.missingProgram)(check.run, loop.folder))?.isFault)
        return {};
    const before = await (0, baseline_js_1.baselineOf)(context, check, start);
    if (before.passed)
        return {};
    const broken = await brokenTests(context, before, now, start.tree);
    if (broken.length > 0 || (now.tests?.passed ?? 0) < (before.tests?.passed ?? 0))
        return { broken };
    const ranAlike = (0, baseline_js_1.testCountOf)(before) > 0 && before.tests?.failures.every((name) => now.tests?.failures.includes(name));
    const isBelieved = before.content !== undefined || ranAlike || (await (0, baseline_js_1.worksInCopy)(context, check, now));
    return isBelieved ? { verdict: 'still-failing' } : {};
}
async function brokenTests({ loop }, before, now, tree) {
    if (!before.tests || !now.tests)
        return [];
    const { passed, passes, failures, uncounted } = before.tests;
    const newlyFailed = now.tests.failures.filter((name) => !failures.includes(name));
    const namesEveryPass = passes.length >= passed && uncounted.length === 0;
    const broken = newlyFailed.filter((name) => passes.includes(name) || uncounted.includes(name));
    if (namesEveryPass || broken.length > 0)
        return broken;
    const loaded = newlyFailed.filter((name) => !failures.some((file) => name.startsWith(file)));
    for (const name of loaded.slice(0, MOST_LOOKED_UP)) {
        if (await (0, trees_js_1.treeMentions)((0, shadow_js_1.shadowOf)(loop), tree, (0, report_js_1.titleOf)(name)))
            broken.push(name);
    }
    return broken;
}
