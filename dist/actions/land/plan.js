"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.uncommittedPlan = uncommittedPlan;
exports.supersededPlan = supersededPlan;
exports.bringPlanBack = bringPlanBack;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const list_js_1 = require("../../work/list.js");
const marks_js_1 = require("../../work/plan/marks.js");
const outline_js_1 = require("../../work/plan/outline.js");
const read_js_1 = require("../../work/plan/read.js");
async function uncommittedPlan(loop) {
    const path = pathOfPlan(loop);
    const { base } = loop.work;
    if (!path || !base?.head)
        return undefined;
    const [copied, committed] = await Promise.all([base.tree, base.head].map((tree) => textIn(loop, tree, path)));
    return copied && copied === committed ? undefined : path;
}
async function supersededPlan(loop, home) {
    const path = await uncommittedPlan(loop);
    if (!path || !(await isAsCopied(loop, home, path)))
        return [];
    return (await (0, run_js_1.uncommittedIn)(loop.folder)).includes(path) ? [] : [path];
}
async function bringPlanBack(loop, home) {
    const path = await uncommittedPlan(loop);
    const file = (0, read_js_1.planFileOf)(loop);
    if (!path || !(0, node_fs_1.existsSync)((0, node_path_1.join)(loop.folder, file)))
        return [];
    if (await isAsCopied(loop, home, path)) {
        (0, node_fs_1.copyFileSync)((0, node_path_1.join)(loop.folder, file), (0, node_path_1.join)(home.folder, file));
        return [];
    }
    const atHome = { ...loop, folder: home.folder };
    if (textAt(home, file) === textAt(loop, file))
        return [];
    const name = `plan-${(0, node_path_1.basename)(file)}`;
    (0, node_fs_1.copyFileSync)((0, node_path_1.join)(loop.folder, file), (0, locate_js_1.recordsOf)(loop, name));
    const copy = `The agent's copy of the plan is ${(0, locate_js_1.recordsOf)(home, name)}`;
    if ((0, read_js_1.tryPlanOf)(atHome) instanceof errors_js_1.Refusal)
        return [copy];
    const done = (0, outline_js_1.tasksOf)(loop).filter(({ status, given }) => status === 'done' && !given);
    (0, marks_js_1.markTasks)(atHome, done, true);
    return [`The finished tasks are marked in your ${file}. ${copy}`];
}
function pathOfPlan(loop) {
    const { plan } = loop.settings;
    return plan && !(0, node_path_1.isAbsolute)(plan) ? (0, list_js_1.ownFilesOf)(loop)[0] : undefined;
}
async function isAsCopied(loop, home, path) {
    const copied = await textIn(loop, loop.work.base?.tree ?? '', path);
    return copied !== '' && copied === textAt(home, (0, read_js_1.planFileOf)(loop));
}
async function textIn(loop, tree, path) {
    const name = `${tree}:${(0, run_js_1.readable)(path)}`;
    return comparable((await (0, diff_js_1.readBlobs)((0, shadow_js_1.shadowOf)(loop), [name])).get(name));
}
function textAt({ folder }, file) {
    return (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, file)) ? comparable((0, node_fs_1.readFileSync)((0, node_path_1.join)(folder, file))) : '';
}
const comparable = (bytes) => bytes?.toString('latin1').replaceAll('\r\n', '\n') ?? '';
