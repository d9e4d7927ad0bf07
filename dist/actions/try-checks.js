"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tryChecks = tryChecks;
const copy_js_1 = require("../checks/copy.js");
const run_js_1 = require("../checks/run.js");
const site_js_1 = require("../checks/site.js");
const store_js_1 = require("../gates/hidden/store.js");
const values_js_1 = require("../loop/values.js");
async function tryChecks(loop, signal) {
    const { verify, hidden_check, verify_timeout } = loop.settings;
    const supervision = { timeout: (0, values_js_1.milliseconds)(verify_timeout), signal };
    const runAt = (site, run) => (0, run_js_1.runUnrecorded)({ run }, site, supervision);
    const here = (0, site_js_1.siteOf)(loop);
    const { base } = loop.work;
    const tried = [];
    for (const { run, sandbox } of verify)
        tried.push(await (0, run_js_1.runUnrecorded)({ run, sandbox }, here, supervision));
    for (const [index, reference] of hidden_check.entries()) {
        const run = (0, store_js_1.reveal)(loop, reference);
        const result = await (base
            ? (0, copy_js_1.inCopy)(loop, base, (copy) => runAt((0, store_js_1.withHiddenFiles)(copy, run), run))
            : runAt((0, store_js_1.withHiddenFiles)(here, run), run));
        tried.push({ ...result, command: `hidden check ${index + 1}`, tests: undefined, output: '' });
    }
    return tried;
}
