"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.takeInPersonsCommits = takeInPersonsCommits;
const protect_js_1 = require("../../gates/protect.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const merge_trees_js_1 = require("../../git/merge-trees.js");
const shadow_js_1 = require("../../git/shadow.js");
const views_js_1 = require("./views.js");
async function takeInPersonsCommits(view) {
    const { parallel } = view;
    const { tree, content, head } = view.work.good;
    if (head === parallel.landed)
        return view;
    if (view.settings.protect.length > 0)
        await (0, protect_js_1.prepare)(view, { origin: view.worker.home });
    let base = { tree, content, head: head, clean: true };
    if (parallel.base && parallel.landed) {
        const merged = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(view), { from: parallel.landed, to: head }, parallel.base.tree);
        base = { ...parallel.base, tree: merged.tree, content: merged.tree };
    }
    await (0, checkpoints_js_1.keepCheckpoint)(view, 'base', base.tree);
    return (0, views_js_1.store)(view, { work: { base }, parallel: { ...parallel, landed: head } });
}
