"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restoreTree = restoreTree;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const diff_js_1 = require("./diff.js");
const manifest_js_1 = require("./manifest.js");
const objects_js_1 = require("./objects.js");
const restore_plan_js_1 = require("./restore-plan.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const write_files_js_1 = require("./write-files.js");
async function restoreTree(place, request) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const plan = await (0, restore_plan_js_1.planRestore)(shadow, request, await (0, diff_js_1.changesBetween)(shadow, request.from, request.to, false));
    await ensureStored(shadow, plan.changes);
    if (request.dryRun)
        return { changes: plan.changes, blocked: plan.blocked };
    const overtaken = new Set(await (0, write_files_js_1.applyChanges)(shadow, plan, (0, manifest_js_1.manifestOf)(shadow, request.to)));
    return { changes: plan.changes.filter((change) => !overtaken.has(change)), blocked: [...plan.blocked, ...overtaken] };
}
async function ensureStored(shadow, changes) {
    const ids = changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]).filter((id) => !/^0+$/.test(id));
    const missing = await (0, objects_js_1.missingObjects)(shadow, ids);
    const lost = changes.filter(({ blob, oldBlob }) => missing.has(blob) || missing.has(oldBlob));
    if (lost.length === 0)
        return;
    const names = lost.map(({ path }) => (0, run_js_1.readable)(path));
    throw new errors_js_1.Refusal(`Git no longer has the content of ${(0, text_js_1.firstFew)(names, 5).join(', ')}, so no file was changed. Choose another checkpoint.`);
}
