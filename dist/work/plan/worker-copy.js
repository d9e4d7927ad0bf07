"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasSamePlan = exports.hasPlanChanged = exports.PLAN_COPIES = void 0;
exports.takeInPlan = takeInPlan;
exports.givePlan = givePlan;
exports.needsMerging = needsMerging;
exports.savePlanEdits = savePlanEdits;
exports.mergePlanEdits = mergePlanEdits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const merge_lines_js_1 = require("../../git/merge-lines.js");
const mark_js_1 = require("../../plans/mark.js");
const items_js_1 = require("./items.js");
const outline_js_1 = require("./outline.js");
const read_js_1 = require("./read.js");
exports.PLAN_COPIES = '.ralph/plan-copy';
function takeInPlan(loop) {
    const plan = (0, read_js_1.planOf)(loop);
    (0, items_js_1.acceptItems)(loop, plan);
    (0, outline_js_1.refreshOutline)(loop, plan);
}
function givePlan(loop, view) {
    takeInPlan(loop);
    const bytes = (0, node_fs_1.readFileSync)(pathOf(loop));
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(pathOf(view)), { recursive: true });
    if ((0, read_js_1.planFileOf)(view).startsWith(exports.PLAN_COPIES))
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(view.folder, exports.PLAN_COPIES, '.gitignore'), '*\n');
    if (!bytesOf(pathOf(view)).equals(bytes))
        (0, node_fs_1.writeFileSync)(pathOf(view), bytes);
    (0, files_js_1.writeAtomically)(savedFile(view, 'given'), bytes);
    (0, outline_js_1.copyOutline)(loop, view);
    (0, items_js_1.startItems)(view, (0, read_js_1.planOf)(view));
}
function needsMerging(loop, view) {
    if ((0, exports.hasPlanChanged)(loop, view))
        return true;
    const isMarked = new Map((0, outline_js_1.tasksOf)(loop).map(({ key, marks }) => [key, marks?.all]));
    const others = (0, outline_js_1.tasksOf)(view).filter(({ key }) => key !== view.tasks.current && isMarked.has(key));
    return others.some(({ key, marks }) => marks?.all !== isMarked.get(key));
}
const hasPlanChanged = (loop, view) => !bytesOf(pathOf(loop)).equals(bytesOf(savedFile(view, 'given')));
exports.hasPlanChanged = hasPlanChanged;
const hasSamePlan = (loop, view) => bytesOf(pathOf(loop)).equals(bytesOf(pathOf(view)));
exports.hasSamePlan = hasSamePlan;
function savePlanEdits(view) {
    const given = bytesOf(savedFile(view, 'given'));
    (0, files_js_1.writeAtomically)(savedFile(view, 'before'), given);
    (0, files_js_1.writeAtomically)(savedFile(view, 'after'), (0, read_js_1.tryPlanOf)(view) instanceof errors_js_1.Refusal ? given : bytesOf(pathOf(view)));
}
async function mergePlanEdits(target, view, isMarked) {
    const file = (0, node_fs_1.realpathSync)(pathOf(target));
    const [before, after] = [savedFile(view, 'before'), savedFile(view, 'after')];
    const earlier = (0, node_fs_1.readFileSync)(file);
    const wasMarked = new Map((0, outline_js_1.tasksOf)(target).map(({ key, marks }) => [key, marks?.all]));
    const merged = earlier.equals(bytesOf(before)) ? bytesOf(after) : await (0, merge_lines_js_1.mergeLines)(before, after, file);
    if (!earlier.equals(bytesOf(file)))
        return mergePlanEdits(target, view, isMarked);
    replace(file, merged);
    if ((0, read_js_1.tryPlanOf)(target) instanceof errors_js_1.Refusal)
        replace(file, earlier);
    for (const { key, id, marks, givenItems } of (0, outline_js_1.refreshOutline)(target, (0, read_js_1.planOf)(target))) {
        const wanted = key === view.tasks.current && isMarked ? true : wasMarked.get(key);
        if (marks && wanted !== undefined && marks.all !== wanted)
            (0, mark_js_1.markTaskInFile)(target.folder, (0, read_js_1.planFileOf)(target), id, wanted ? true : { keep: givenItems });
    }
    (0, outline_js_1.refreshOutline)(target, (0, read_js_1.planOf)(target));
}
function replace(file, bytes) {
    if (bytes.equals(bytesOf(file)))
        return;
    const { mode } = (0, node_fs_1.statSync)(file);
    (0, files_js_1.writeAtomically)(file, bytes);
    (0, node_fs_1.chmodSync)(file, mode);
}
const pathOf = (loop) => (0, node_path_1.resolve)(loop.folder, (0, read_js_1.planFileOf)(loop));
const savedFile = (view, version) => (0, node_path_1.join)((0, private_folder_js_1.workerFolderOf)(view), `plan-${version}`);
const bytesOf = (file) => ((0, node_fs_1.existsSync)(file) ? (0, node_fs_1.readFileSync)(file) : Buffer.alloc(0));
