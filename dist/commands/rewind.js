"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const rewind_js_1 = require("../actions/rewind.js");
const errors_js_1 = require("../base/errors.js");
const checkpoints_js_1 = require("../ui/checkpoints.js");
exports.command = {
    verb: 'rewind',
    summary: 'Put the files back as they were after iteration N',
    loop: true,
    takes: '[n]',
    options: ['dry_run'],
    run: rewindTo,
};
async function rewindTo(call) {
    if (!call.text)
        throw new errors_js_1.Refusal('Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.');
    return { text: (0, checkpoints_js_1.rewindMessage)(await (0, rewind_js_1.rewind)(call, call.text), call.text, call.given.dry_run === true) };
}
