"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markConflicts = markConflicts;
exports.filesWithMarkers = filesWithMarkers;
const diff_js_1 = require("./diff.js");
const merge_trees_js_1 = require("./merge-trees.js");
const run_js_1 = require("./run.js");
const trees_js_1 = require("./trees.js");
const SIDES = ['what has landed', 'before your task', 'your task'];
async function markConflicts(shadow, change, merged) {
    if (merged.conflicts.length === 0)
        return merged;
    const wanted = await (0, diff_js_1.changesBetween)(shadow, change.from, change.to, false);
    const others = await (0, diff_js_1.changesBetween)(shadow, change.from, merged.tree, false);
    const entries = [];
    const conflicts = [];
    for (const path of merged.conflicts) {
        const [own, other] = [wanted, others].map((changes) => changes.find((each) => each.path === path));
        const marked = own && other && (await (0, merge_trees_js_1.mergeFile)(shadow, own, other, SIDES));
        if (marked)
            entries.push(marked);
        else
            conflicts.push(path);
    }
    return { tree: await (0, trees_js_1.treeWith)(shadow, merged.tree, entries), conflicts };
}
function filesWithMarkers(shadow, { from, to }) {
    const marker = `^(<{7} ${SIDES[0]}|>{7} ${SIDES[2]})`;
    return (0, run_js_1.gitFields)(['diff-tree', '-r', '-z', '--name-only', '--diff-filter=AM', `-G${marker}`, from, to], shadow);
}
