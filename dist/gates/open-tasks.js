"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const text_js_1 = require("../base/text.js");
const state_js_1 = require("../guard/state.js");
const gate_js_1 = require("../loop/gate.js");
exports.gate = { when: ['claim'], judge };
async function judge(context) {
    const { loop, claim } = context;
    const titles = (claim.kind === 'whole' && claim.openTasks) || [];
    const { open_tasks: earlier } = state_js_1.guardState.of(loop);
    if (titles.length === 0) {
        if (earlier)
            context.remember(state_js_1.guardState.set(loop, { open_tasks: undefined }));
        return (0, gate_js_1.pass)();
    }
    const named = (0, text_js_1.firstFew)(titles.map((title) => (0, text_js_1.oneLine)(title, 80)), 5).join('; ');
    const what = `the promise in the plan ended the loop with ${(0, text_js_1.plural)(titles.length, 'task')} open: ${named}`;
    const finding = { kind: 'open-tasks', key: what, what, file: loop.settings.plan ?? undefined };
    if (earlier?.key !== finding.key)
        context.remember(state_js_1.guardState.set(loop, { open_tasks: finding }));
    return (0, gate_js_1.pass)((0, text_js_1.plural)(1, 'finding'));
}
