"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const rewind_js_1 = require("../actions/rewind/rewind.js");
const errors_js_1 = require("../base/errors.js");
const checkpoints_js_1 = require("../ui/checkpoints.js");
const task_flag_js_1 = require("./task-flag.js");
exports.command = {
    verb: 'rewind',
    summary: 'Put the files back as they were after iteration N, or undo one task',
    loop: true,
    takes: '[n]',
    options: ['task', 'dry_run'],
    run: rewindTo,
};
async function rewindTo(call) {
    const task = (0, task_flag_js_1.taskGiven)(call);
    if (!task && !call.text)
        throw new errors_js_1.Refusal('Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others. To undo one task: ralph rewind LOOP --task ID');
    const wish = task ? { task } : { checkpoint: call.text };
    return { text: (0, checkpoints_js_1.rewindMessage)(await (0, rewind_js_1.rewind)(call, wish), wish, call.given.dry_run === true) };
}
