"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const task_flag_js_1 = require("./task-flag.js");
exports.command = {
    verb: 'diff',
    summary: 'Show what one iteration, one task or the whole loop, changed',
    loop: true,
    takes: '[n]',
    options: ['task'],
    run: diff,
};
async function diff(call) {
    const loop = (0, select_js_1.loopToShow)(call.caller, call.wanted);
    const task = (0, task_flag_js_1.taskGiven)(call);
    const [from, to] = await (task ? (0, history_js_1.endsOfTask)(loop, task) : (0, history_js_1.endsOfDiff)(loop, call.text));
    const raw = await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), from, to, { binary: !process.stdout.isTTY });
    return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
