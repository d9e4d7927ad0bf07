"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const results_js_1 = require("../checks/results.js");
const gate_js_1 = require("../loop/gate.js");
const note_js_1 = require("../loop/note.js");
exports.gate = { when: ['iteration'], slow: true, judge };
async function judge(context) {
    const { loop } = context;
    const lines = ['Your last iteration changed nothing.', ...(await stateOfChecks(context))];
    const isEndless = loop.settings.completion_promise === null && !loop.settings.plan && !loop.settings.until_moved;
    if (!isEndless)
        lines.push(`If the work is finished, you have yet to say so. ${(0, note_js_1.howToFinish)(loop)}`);
    return { ...(0, gate_js_1.pass)(), feedback: [lines.join(' ')] };
}
async function stateOfChecks(context) {
    const checks = context.loop.settings.verify.filter(({ final }) => !(final && context.loop.settings.plan));
    if (checks.length === 0)
        return [];
    for (const check of checks) {
        const { passed, output } = await (0, results_js_1.resultNow)(context, check);
        if (passed)
            continue;
        const printed = output.trim() ? `:\n${(0, text_js_1.quoted)(output)}\n` : ', and prints nothing.';
        return [`The check \`${check.run}\` fails now${printed}`];
    }
    return ['The checks pass now.'];
}
