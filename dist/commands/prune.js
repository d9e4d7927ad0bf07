"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const prune_js_1 = require("../actions/prune.js");
const errors_js_1 = require("../base/errors.js");
const checkpoints_js_1 = require("../ui/checkpoints.js");
exports.command = {
    verb: 'prune',
    summary: 'Drop the checkpoints of loops that ended some days ago; 7 by default',
    takes: '[days]',
    options: ['dry_run'],
    run: prune,
};
async function prune({ caller, given, text }) {
    if (!/^(\d+d?)?$/.test(text))
        throw new errors_js_1.Refusal(`ralph prune takes a number of days, not ${JSON.stringify(text)}. To delete one loop: ralph cancel LOOP --purge`);
    const days = text ? Number.parseInt(text, 10) : 7;
    const dryRun = given.dry_run === true;
    return { text: (0, checkpoints_js_1.pruneMessage)(await (0, prune_js_1.pruneLoops)(caller, days, dryRun), days, dryRun) };
}
