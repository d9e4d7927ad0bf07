"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keptName = exports.withoutGood = exports.withSorted = exports.withGood = void 0;
exports.withGoodTree = withGoodTree;
exports.withFirstGood = withFirstGood;
exports.withKept = withKept;
const refs_js_1 = require("../git/refs.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const withGood = (loop, files) => (0, loop_js_1.update)(loop, { work: { good: files && { ...files, branch: (0, refs_js_1.checkedOut)(loop.folder) } } });
exports.withGood = withGood;
const withSorted = (loop, files) => files
    ? (0, loop_js_1.update)(loop, { work: { sorted: { tree: files.tree, head: files.head, at: Date.now() }, rewinding: undefined } })
    : loop;
exports.withSorted = withSorted;
function withGoodTree(loop, files) {
    const { good } = loop.work;
    const { tree, content = tree, head = good?.head ?? null } = files;
    return (0, loop_js_1.update)(loop, { work: { good: good && { ...good, tree, content, head } } });
}
function withFirstGood(loop) {
    if (loop.work.good || loop.parallel)
        return loop;
    const { base } = loop.work;
    return (0, exports.withGood)(loop, base && { tree: base.tree, content: base.content, head: base.head });
}
const withoutGood = (loop) => (0, loop_js_1.update)(loop, { work: { good: null, sorted: undefined, step: null } });
exports.withoutGood = withoutGood;
function withKept(loop, files, tasks) {
    const done = tasks.reduce((next, key) => withTaskDone(next, key, files, (0, exports.keptName)(loop)), loop);
    const unasked = (0, questions_js_1.withoutQuestions)(done, ({ task }) => task !== null && tasks.includes(task));
    const reset = (0, loop_js_1.update)(unasked, { tasks: { blocked_in_a_row: 0 }, work: { unchanged: 0, said: undefined } });
    return (0, exports.withSorted)((0, exports.withGood)(reset, files), files);
}
const keptName = ({ iteration, worker, tasks }) => worker && tasks.current ? `kept-${iteration}-${tasks.current}` : `kept-${iteration}`;
exports.keptName = keptName;
function withTaskDone(loop, key, files, name) {
    const { good } = loop.work;
    const work = good && files ? { from: good.tree, to: files.tree, name } : undefined;
    const commit = files?.head && files.head !== good?.head ? files.head : undefined;
    const parent = (commit && good?.head) ?? undefined;
    const cleared = { note: '', parked_as: undefined, failure: undefined, why: undefined };
    const done = (0, tasks_js_1.withTask)(loop, key, {
        ...cleared,
        status: 'done',
        work,
        commit,
        parent,
        agent: loop.work.last?.agent,
        finished: loop.iteration,
    });
    return key === loop.tasks.current ? (0, loop_js_1.update)(done, { tasks: { current: null } }) : done;
}
