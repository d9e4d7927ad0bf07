"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const prune_js_1 = require("../actions/prune.js");
const checkpoints_js_1 = require("../ui/checkpoints.js");
exports.command = {
    verb: 'prune',
    summary: 'Drop the checkpoints of loops that ended some days ago (7), or of one loop',
    takes: '[days|loop]',
    options: ['dry_run'],
    run: prune,
};
async function prune({ caller, given, text }) {
    const which = /^(\d{1,5}d?)?$/.test(text) ? Number.parseInt(text || '7', 10) : text;
    const dryRun = given.dry_run === true;
    return { text: (0, checkpoints_js_1.pruneMessage)(await (0, prune_js_1.pruneLoops)(caller, which, dryRun), which, dryRun) };
}
