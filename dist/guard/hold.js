"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const gate_js_1 = require("../loop/gate.js");
const state_js_1 = require("./state.js");
exports.gate = { when: ['claim'], polled: true, judge };
async function judge(context) {
    const { length } = (0, state_js_1.openFindings)(context.loop);
    if (length === 0)
        return (0, gate_js_1.pass)();
    const findings = (0, text_js_1.plural)(length, 'finding');
    const content = (await context.snapshot())?.content;
    const question = {
        kind: 'approval',
        text: `the finished work, with ${findings}`,
        finished: 'whole',
        content,
    };
    const detail = `The checks pass, but the result is doubtful. It waits for you to judge ${findings}.`;
    return { kind: 'pause', reason: 'approval', detail, question };
}
