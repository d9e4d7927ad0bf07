"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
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
    const how = { binary: !process.stdout.isTTY };
    const raw = await (task ? (0, history_js_1.patchOfTask)(loop, task, how) : (0, history_js_1.patchOfCheckpoint)(loop, call.text, how));
    return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
