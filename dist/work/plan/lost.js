"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isPlanGone = void 0;
exports.filedAwayAs = filedAwayAs;
exports.withPlanBack = withPlanBack;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const changes_js_1 = require("../../guard/changes.js");
const plan_js_1 = require("../../loop/plan.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const driven_js_1 = require("../../store/driven.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
const isPlanGone = (loop) => !(0, node_fs_1.existsSync)((0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop)));
exports.isPlanGone = isPlanGone;
async function filedAwayAs({ loop, start }, now) {
    const left = (0, outline_js_1.tasksOf)(loop).filter(tasks_js_1.isLeft);
    if (!start || !now || loop.worker || left.some(({ key }) => key !== loop.tasks.current))
        return undefined;
    const added = (await (0, changes_js_1.localChanges)(loop, start.tree, now.tree, false)).filter(({ status }) => status === 'A');
    const titles = (0, outline_js_1.tasksOf)(loop).map(({ title }) => title);
    const isThePlan = (file) => {
        const plan = (0, node_path_1.extname)(file) === (0, node_path_1.extname)((0, read_js_1.planFileOf)(loop)) && (0, read_js_1.tryReadPlan)(loop.folder, file);
        return (plan &&
            !(plan instanceof errors_js_1.Refusal) &&
            (0, plan_js_1.unpaired)(titles, plan.tasks.map(({ title }) => title)).gone.length === 0);
    };
    return added.map(({ local }) => local).find(isThePlan);
}
async function withPlanBack(loop) {
    const [path = ''] = (0, read_js_1.planPathsOf)(loop);
    const trees = [loop.work.good, loop.work.base].flatMap((files) => files?.tree ?? []);
    const names = trees.map((tree) => `${tree}:${(0, run_js_1.readable)(path)}`);
    const blobs = names.length > 0 && !path.startsWith('..') ? await (0, diff_js_1.readBlobs)((0, shadow_js_1.shadowOf)(loop), names) : undefined;
    const bytes = names.map((name) => blobs?.get(name)).find(Boolean);
    if (!bytes)
        return loop;
    (0, files_js_1.writeAtomically)((0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop)), bytes);
    const news = `${(0, read_js_1.planFileOf)(loop)} was gone, and Ralph has put it back as it was before this task.`;
    return (0, driven_js_1.whileDriving)(loop, (now) => (0, transitions_js_1.withNotices)((0, transitions_js_1.withFeedback)(now, [`${news} Leave it in its place.`]), [news]));
}
