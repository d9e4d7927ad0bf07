"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.PATCH_BYTES = void 0;
exports.reportOf = reportOf;
const loop_js_1 = require("../../loop/loop.js");
const needs_js_1 = require("../needs.js");
const evidence_js_1 = require("./evidence.js");
const header_js_1 = require("./header.js");
const html_js_1 = require("./html.js");
const iteration_js_1 = require("./iteration.js");
const plots_js_1 = require("./plots.js");
const style_js_1 = require("./style.js");
const tasks_js_1 = require("./tasks.js");
const workers_js_1 = require("./workers.js");
exports.PATCH_BYTES = 32 * 2 ** 20;
function reportOf(history, changedSinceJudged) {
    const { loop } = history;
    const needs = (0, needs_js_1.needsOf)(loop);
    const sections = [
        (0, header_js_1.header)(history, needs, changedSinceJudged),
        (0, header_js_1.needsSection)(loop, needs),
        (0, plots_js_1.scoreSection)(loop),
        (0, tasks_js_1.tasksSection)(history),
        (0, evidence_js_1.evidenceSection)(loop, changedSinceJudged),
        (0, evidence_js_1.findingsSection)(loop),
        (0, workers_js_1.workersSection)(history),
        (0, iteration_js_1.timelineSection)(history.journal),
        (0, plots_js_1.plotsSection)(history),
        (0, iteration_js_1.iterationsSection)(loop, (0, tasks_js_1.iterationsOfNoTask)(history)),
        (0, html_js_1.section)('Prompt', (0, html_js_1.html) `<pre>${loop.prompt}</pre>`),
    ];
    return (0, html_js_1.html) `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="referrer" content="no-referrer"><meta http-equiv="x-dns-prefetch-control" content="off">
<link rel="icon" href="data:,"><title>Ralph loop ${(0, loop_js_1.titleOf)(loop)}: ${loop.status}</title><style>${style_js_1.style}</style></head><body>
${sections}
</body></html>
`.source;
}
