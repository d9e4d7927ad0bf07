"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const gate_js_1 = require("../../loop/gate.js");
const keep_js_1 = require("../keep.js");
const record_js_1 = require("./record.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
exports.gate = { when: ['try'], options: ['deliver'], prepare, judge };
async function prepare(loop) {
    const measured = (0, state_js_1.findScore)(loop)?.best.tree;
    if (!measured)
        return {};
    const { head, tree, content } = loop.work.base;
    const start = { head, tree: measured, content: measured === tree ? content : measured };
    return { changes: { work: { good: (0, keep_js_1.goodFiles)(loop, loop.work.good ?? start) } } };
}
async function judge(context) {
    const files = await context.snapshot();
    await context.keepFiles(state_js_1.BEST);
    const { loop } = context;
    const gain = (0, state_js_1.pendingOf)(loop);
    const { value, runs, tree, iteration } = gain;
    const head = files?.head;
    const why = (0, words_js_1.comparison)((0, state_js_1.scoreOf)(loop), gain);
    context.remember({
        ...state_js_1.scoreState.set(loop, { ...(0, record_js_1.afterTry)(loop, 'kept', why, head), best: { value, runs, tree, iteration, head } }),
        work: { good: (0, keep_js_1.goodFiles)(loop, files), unchanged: 0 },
        messages: { feedback: [`Your last try was kept: ${why}.`] },
    });
    context.tell(`Kept iteration ${iteration}: ${why}.`);
    return (0, gate_js_1.pass)('');
}
