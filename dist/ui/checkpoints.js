"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewindMessage = rewindMessage;
exports.pruneMessage = pruneMessage;
const text_js_1 = require("../base/text.js");
const file_notices_js_1 = require("../engine/file-notices.js");
const run_js_1 = require("../git/run.js");
const loop_js_1 = require("../loop/loop.js");
const VERBS = { A: 'bring back', D: 'delete' };
function rewindMessage({ loop, changes, blocked, nested, undo }, name, dryRun) {
    const lines = [rewindHeading(name, changes.length, dryRun)];
    const list = (verb, path) => lines.push(`  ${verb.padEnd(10)} ${shown(path)}`);
    for (const { status, path } of changes)
        list(VERBS[status] ?? 'restore', path);
    if (blocked.length > 0)
        lines.push('Left alone, so as not to lose a file that checkpoints leave out, or left out then:');
    for (const { path } of blocked)
        list('', path);
    if (nested.length > 0)
        lines.push('Not covered, being a git repository of its own:');
    for (const path of nested)
        list('', path);
    if (undo)
        lines.push(`Commits and staged work are untouched. To undo this: ralph rewind ${loop.id} ${undo}`);
    return lines.join('\n');
}
function pruneMessage(pruned, days, dryRun) {
    if (pruned.length === 0) {
        if (days === 0)
            return 'No loop that has ended has checkpoints to drop.';
        return `No loop that ended over ${(0, text_js_1.plural)(days, 'day')} ago has checkpoints to drop. ralph prune 0 takes newer ones too.`;
    }
    const lines = [`${dryRun ? 'Would drop' : 'Dropped'} the checkpoints of ${(0, text_js_1.plural)(pruned.length, 'loop')}:`];
    for (const { loop, checkpoints, bytes } of pruned) {
        const size = bytes === undefined ? '' : `, ${(0, file_notices_js_1.megabytes)(bytes)}`;
        lines.push(`  ${(0, loop_js_1.titleOf)(loop)}: ${(0, text_js_1.plural)(checkpoints, 'checkpoint')}${size}`);
    }
    if (!dryRun)
        lines.push('Git frees the space in time. To free it now, while no loop runs: git gc --prune=now');
    return lines.join('\n');
}
function rewindHeading(name, count, dryRun) {
    if (count === 0)
        return `No file to change for checkpoint ${name}.`;
    const files = (0, text_js_1.plural)(count, 'file');
    return dryRun ? `Rewinding to ${name} would change ${files}:` : `Rewound to ${name}, changing ${files}:`;
}
const shown = (path) => /\p{Cc}/u.test((0, run_js_1.readable)(path)) ? JSON.stringify((0, run_js_1.readable)(path)) : (0, run_js_1.readable)(path);
