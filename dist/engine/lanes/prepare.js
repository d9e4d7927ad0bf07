"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stage = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const setup_js_1 = require("../../checks/setup.js");
const refs_js_1 = require("../../git/refs.js");
const worker_copy_js_1 = require("../../work/plan/worker-copy.js");
exports.stage = { options: ['parallel', 'plan'], prepare, rules };
const PACKAGE_FOLDERS = ['node_modules', '.venv', 'venv'];
async function prepare(loop, { before }) {
    const { plan, parallel } = loop.settings;
    if (!plan)
        throw new errors_js_1.Refusal('--parallel runs the tasks of a plan side by side. Add --plan FILE.');
    if (!loop.work.base?.head)
        throw new errors_js_1.Refusal('--parallel needs a git repository with a commit. Make one first.');
    if (loop.parallel && before?.settings.plan !== plan)
        throw new errors_js_1.Refusal('A parallel loop keeps its plan. Edit that, or start another loop.');
    if (loop.parallel)
        return {};
    if (loop.tasks.current !== null) {
        throw new errors_js_1.Refusal('A task is under way in this folder. Resume without --parallel, and add it once that is done.');
    }
    if (!(0, refs_js_1.checkedOut)(loop.folder) && loop.settings.deliver === 'edit-only')
        throw new errors_js_1.Refusal('--parallel lands tasks on a branch, and none is checked out. Run git switch --create NAME.');
    const unseen = loop.work.base.clean ? '' : ' They get the plan, but none of your other uncommitted changes.';
    const notices = [
        `Up to ${parallel} workers take the tasks, each in a worktree.${unseen}`,
        ...(await setupWarnings(loop)),
    ];
    const state = { branch: '', landed: '', plan: planOfWorkers(loop.folder, plan), base: null, workers: [] };
    return { notices, good: null, changes: { parallel: state, settings: { commit: true } } };
}
async function setupWarnings(loop) {
    const { folder } = loop;
    const packages = PACKAGE_FOLDERS.find((name) => [folder, (0, locate_js_1.treeOf)(folder)].some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name))));
    if (!packages || (await (0, setup_js_1.setupOf)(loop)))
        return [];
    return [
        `Warning: a new worktree has no ${packages}, and checks that need it cannot judge a task. Install it there with --setup CMD.`,
    ];
}
function planOfWorkers(folder, plan) {
    const file = (0, node_fs_1.realpathSync)((0, node_path_1.resolve)(folder, plan));
    const fromTop = (0, node_path_1.relative)((0, node_fs_1.realpathSync)((0, locate_js_1.treeOf)(folder)), file);
    if (fromTop.startsWith('..') || (0, node_path_1.isAbsolute)(fromTop))
        return `${worker_copy_js_1.PLAN_COPIES}/${(0, node_path_1.basename)(file)}`;
    return (0, node_path_1.relative)((0, node_fs_1.realpathSync)(folder), file).replaceAll('\\', '/');
}
function rules({ worker, settings }) {
    if (!worker)
        return [];
    return [
        `You are worker ${worker.number}, in a git worktree of your own, and other agents do other tasks at the same time. ` +
            `Stay in this folder, do only your task, and mark it in this folder's ${settings.plan}. Ralph merges your work with theirs. ` +
            'Where you need a port or a database of your own, derive it from $RALPH_WORKER.',
    ];
}
