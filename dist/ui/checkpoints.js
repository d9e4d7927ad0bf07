"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewindMessage = rewindMessage;
exports.pruneMessage = pruneMessage;
const text_js_1 = require("../base/text.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const run_js_1 = require("../git/run.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const next_step_js_1 = require("./next-step.js");
const VERBS = { A: 'bring back', D: 'delete' };
function rewindMessage(rewound, wish, dryRun) {
    const { loop, changes, blocked, nested, ignored, undo, commit, leftOut = [] } = rewound;
    const lines = [rewindHeading(wish, changes.length + ignored.length, dryRun)];
    const list = (verb, path) => lines.push(`  ${verb.padEnd(10)} ${shown(path)}`);
    for (const { status, path } of changes)
        list(VERBS[status] ?? 'restore', path);
    for (const path of ignored)
        list('restore', path);
    if (blocked.length > 0)
        lines.push('Left alone, so as not to lose a file that checkpoints leave out, or left out then:');
    for (const { path } of blocked)
        list('', path);
    if (nested.length > 0)
        lines.push('Not covered, being a git repository of its own:');
    for (const path of nested)
        list('', path);
    lines.push(...reopenedLines(rewound, dryRun));
    if (!undo)
        return lines.join('\n');
    if (leftOut.length > 0)
        lines.push(`Not committed, since later commits change the same lines: ${leftOut.join(', ')}`);
    if (loop.status === 'completed')
        lines.push('The loop stands as completed.');
    else
        lines.push(`The loop is ${loop.status}. ${(0, next_step_js_1.nextStep)(loop, 'terminal')}`);
    const history = commit ? `Committed as ${commit.slice(0, 7)}.` : 'Commits and staged work are untouched.';
    lines.push(`${history} To undo this: ralph rewind ${loop.id} ${undo}`);
    return lines.join('\n');
}
function pruneMessage(pruned, which, dryRun) {
    const dropped = pruned.filter(({ checkpoints }) => checkpoints > 0);
    const lines = [`${dryRun ? 'Would drop' : 'Dropped'} the checkpoints of ${(0, text_js_1.plural)(dropped.length, 'loop')}:`];
    if (dropped.length === 0)
        lines[0] = nothingToPrune(which);
    for (const { loop, checkpoints, bytes } of dropped) {
        const size = bytes === undefined ? '' : `, ${(0, end_iteration_js_1.megabytes)(bytes)}`;
        lines.push(`  ${(0, loop_js_1.titleOf)(loop)}: ${(0, text_js_1.plural)(checkpoints, 'checkpoint')}${size}`);
    }
    for (const { loop, setAside } of pruned.filter((each) => each.setAside.length > 0)) {
        lines.push(`Loop ${(0, loop_js_1.titleOf)(loop)} keeps the only copy of work that was set aside (${(0, text_js_1.firstFew)(setAside, 5).join(', ')}). To drop that too: ralph prune ${loop.id}`);
    }
    return lines.join('\n');
}
function nothingToPrune(which) {
    if (typeof which === 'string')
        return 'That loop has no checkpoints to drop.';
    if (which === 0)
        return 'No loop that has ended has checkpoints to drop.';
    return `No loop that ended over ${(0, text_js_1.plural)(which, 'day')} ago has checkpoints to drop. ralph prune 0 takes newer ones too.`;
}
function rewindHeading({ checkpoint, task }, count, dryRun) {
    const files = (0, text_js_1.plural)(count, 'file');
    if (task)
        return dryRun ? `Undoing task ${task} would change ${files}:` : `Undid task ${task}, changing ${files}:`;
    if (count === 0)
        return `No file to change for checkpoint ${checkpoint}.`;
    return dryRun ? `Rewinding to ${checkpoint} would change ${files}:` : `Rewound to ${checkpoint}, changing ${files}:`;
}
function reopenedLines({ tasks: { undone, redone } }, dryRun) {
    const done = redone.filter(({ status }) => status === 'done');
    const open = undone.filter(({ key }) => !done.some((task) => task.key === key));
    const line = (state, tasks) => {
        const names = (0, text_js_1.firstFew)(tasks.map((task) => `${task.id} (${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 40)})`), 12);
        return tasks.length > 0 ? [`Tasks that ${dryRun ? 'would be' : 'are'} ${state} again: ${names.join(', ')}`] : [];
    };
    return [...line('open', open), ...line('done', done)];
}
const shown = (path) => /\p{Cc}/u.test((0, run_js_1.readable)(path)) ? JSON.stringify((0, run_js_1.readable)(path)) : (0, run_js_1.readable)(path);
