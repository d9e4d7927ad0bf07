"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keptName = exports.goodFiles = exports.gate = void 0;
exports.withTaskDone = withTaskDone;
const text_js_1 = require("../base/text.js");
const refs_js_1 = require("../git/refs.js");
const gate_js_1 = require("../loop/gate.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("./plan/outline.js");
exports.gate = { when: ['task', 'claim'], judge };
const goodFiles = (loop, files) => files && { ...files, branch: (0, refs_js_1.checkedOut)(loop.folder) };
exports.goodFiles = goodFiles;
async function judge(context) {
    const files = await context.snapshot();
    await context.keepFiles((0, exports.keptName)(context.loop));
    const { loop } = context;
    const claimed = (0, tasks_js_1.claimedTasks)(loop, (0, outline_js_1.tasksOf)(loop));
    const unblocked = (0, loop_js_1.update)(loop, { tasks: { blocked_in_a_row: 0 } });
    const kept = claimed.reduce((next, { key }) => withTaskDone(next, key, files), unblocked);
    const signal = context.moment === 'task' ? { kind: 'none' } : loop.work.signal;
    context.remember({ ...(0, tasks_js_1.taskChanges)(kept), work: { good: (0, exports.goodFiles)(loop, files), signal, unchanged: 0 } });
    return context.moment === 'task' ? (0, gate_js_1.retry)('', await feedbackOn(context, files)) : (0, gate_js_1.pass)('');
}
function withTaskDone(loop, key, files) {
    const { good } = loop.work;
    const work = good && files ? { from: good.tree, to: files.tree, name: (0, exports.keptName)(loop) } : undefined;
    const commit = files?.head && files.head !== good?.head ? files.head : undefined;
    const parent = (commit && good?.head) ?? undefined;
    const cleared = { note: '', parked_as: undefined, failure: undefined, why: undefined };
    const done = (0, tasks_js_1.withTask)(loop, key, { ...cleared, status: 'done', work, commit, parent, finished: loop.iteration });
    return key === loop.tasks.current ? (0, loop_js_1.update)(done, { tasks: { current: null } }) : done;
}
const keptName = ({ iteration, worker, tasks }) => worker && tasks.current ? `kept-${iteration}-${tasks.current}` : `kept-${iteration}`;
exports.keptName = keptName;
async function feedbackOn({ loop, tasks }, files) {
    const titles = (0, text_js_1.firstFew)(tasks, 5).map((title) => `"${(0, text_js_1.oneLine)(title)}"`);
    const checked = await howChecksStand(loop, files);
    return (`Ticked${checked}: ${titles.join(', ')}. Before the next task, verify the result yourself as its user would, ` +
        'and untick what does not hold. You may then tidy what you changed, without changing its behaviour.');
}
async function howChecksStand(loop, files) {
    const checks = loop.settings.verify.filter(({ final }) => !final);
    if (checks.length === 0)
        return '';
    const { rememberedOn } = await import('../checks/results.js');
    const stillFails = files && checks.some((check) => rememberedOn(loop, check, files)?.passed === false);
    return stillFails ? ', though a check still fails as it did before' : ', and the checks pass';
}
