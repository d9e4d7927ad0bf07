"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskChangesTo = taskChangesTo;
exports.markPlan = markPlan;
exports.withPlanMarked = withPlanMarked;
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const claim_js_1 = require("../../gates/claim.js");
const items_js_1 = require("../../gates/plan/items.js");
const marks_js_1 = require("../../gates/plan/marks.js");
const outline_js_1 = require("../../gates/plan/outline.js");
const read_js_1 = require("../../gates/plan/read.js");
const commit_files_js_1 = require("../../git/commit-files.js");
const diff_js_1 = require("../../git/diff.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const mark_js_1 = require("../../plans/mark.js");
const read_js_2 = require("../../plans/read.js");
function taskChangesTo(loop, { records }) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const doneIn = (some, others) => tasks.flatMap((task) => {
        const [record, other] = [some[task.key], others[task.key]];
        const isAlike = other?.status === 'done' && other.finished === record?.finished;
        return record?.status === 'done' && !isAlike ? { ...task, ...record } : [];
    });
    return { undone: doneIn(loop.tasks.records, records), redone: doneIn(records, loop.tasks.records) };
}
async function markPlan(loop, { undone, redone }, restored) {
    if (!loop.settings.plan || (0, read_js_1.tryPlanOf)(loop) instanceof errors_js_1.Refusal)
        return;
    const held = restored ? await (0, trees_js_1.pathsIn)((0, shadow_js_1.shadowOf)(loop), restored) : [];
    if (!(0, claim_js_1.planFilesOf)(loop).some((path) => held.includes(path))) {
        (0, marks_js_1.markTasks)(loop, undone, false);
        (0, marks_js_1.markTasks)(loop, redone, true);
    }
    (0, items_js_1.acceptItems)(loop, (0, read_js_1.planOf)(loop));
    (0, outline_js_1.refreshOutline)(loop, (0, read_js_1.planOf)(loop));
}
async function withPlanMarked(loop, tree, path, changes) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const entry = (await (0, commit_files_js_1.committedEntries)(shadow.cwd, tree)).get(path);
    const bytes = entry && (await (0, diff_js_1.readBlobs)(shadow, [entry.blob])).get(entry.blob);
    if (!entry || !bytes || !Buffer.from((0, files_js_1.decode)(bytes)).equals(bytes))
        return tree;
    const file = (0, read_js_1.planFileOf)(loop);
    const mark = (source, tasks, done) => (0, marks_js_1.markingsIn)((0, read_js_2.parsePlan)(source, file), tasks, done).reduce((text, [id, marking]) => (0, mark_js_1.markTask)(text, file, id, marking), source);
    const marked = mark(mark((0, files_js_1.decode)(bytes), changes.undone, false), changes.redone, true);
    return (0, trees_js_1.treeWith)(shadow, tree, [{ ...entry, blob: await (0, trees_js_1.storeBlob)(shadow, marked) }]);
}
