"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const gate_js_1 = require("../loop/gate.js");
exports.gate = { when: ['task', 'claim'], judge };
async function judge(context) {
    const { loop, start } = context;
    const files = await context.snapshot();
    if (!files || !start || !loop.worker)
        throw new Error('the files could not be compared with what has landed');
    const marked = (await (0, merge_trees_js_1.filesWithMarkers)((0, shadow_js_1.shadowOf)(loop), { from: start.tree, to: files.tree })).map(run_js_1.readable);
    const dropped = loop.worker.conflicts;
    if (marked.length + dropped.length === 0)
        return (0, gate_js_1.pass)();
    const lines = ['Not done: your work conflicts with work that has landed meanwhile. Your files now hold both.'];
    if (marked.length > 0)
        lines.push(`Resolve the conflict markers in these, so that both sides still work:\n${(0, text_js_1.bullets)(marked, 30)}`);
    if (dropped.length > 0) {
        lines.push(`These could not be merged, and are as they have landed. Redo your change:\n${(0, text_js_1.bullets)(dropped, 30)}`);
    }
    const detail = `a conflict in ${(0, text_js_1.firstFew)([...marked, ...dropped], 3).join(', ')}`;
    return { ...(0, gate_js_1.fail)(detail, lines.join('\n')), changes: { worker: { conflicts: [] } } };
}
