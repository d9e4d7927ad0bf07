"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notCheckedOut = notCheckedOut;
const run_js_1 = require("./run.js");
const SUBMODULE = /^160000 \S+ \d\t(.*)$/s;
async function notCheckedOut(cwd) {
    const [others, tracked] = await Promise.all([
        (0, run_js_1.gitFields)(['ls-files', '-z', '--others', '--directory'], { cwd }),
        (0, run_js_1.gitFields)(['ls-files', '-z', '--stage'], { cwd }),
    ]);
    const submodules = tracked.flatMap((entry) => SUBMODULE.exec(entry)?.[1] ?? []);
    return { others: others.map(run_js_1.readable), submodules: submodules.map(run_js_1.readable) };
}
