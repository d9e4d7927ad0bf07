"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const conflict_markers_js_1 = require("../../git/conflict-markers.js");
const manifest_js_1 = require("../../git/manifest.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const gate_js_1 = require("../../loop/gate.js");
const plan_copy_js_1 = require("./plan-copy.js");
exports.gate = { when: ['task', 'claim'], options: ['parallel', 'plan'], prepare, rules, judge };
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
    const notices = [`Up to ${parallel} workers take the tasks, each in a worktree.${unseen}`, ...setupWarnings(loop)];
    const state = { branch: '', landed: '', plan: planOfWorkers(loop.folder, plan), base: null, workers: [] };
    return { notices, changes: { parallel: state, settings: { commit: true }, work: { good: null } } };
}
function setupWarnings({ folder, settings }) {
    const packages = PACKAGE_FOLDERS.find((name) => [folder, (0, locate_js_1.treeOf)(folder)].some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name))));
    if (settings.setup || !packages)
        return [];
    return [
        `Warning: a new worktree has no ${packages}, and checks that need it cannot judge a task. Install it there with --setup CMD.`,
    ];
}
function planOfWorkers(folder, plan) {
    const file = (0, node_fs_1.realpathSync)((0, node_path_1.resolve)(folder, plan));
    const fromTop = (0, node_path_1.relative)((0, node_fs_1.realpathSync)((0, locate_js_1.treeOf)(folder)), file);
    if (fromTop.startsWith('..') || (0, node_path_1.isAbsolute)(fromTop))
        return `${plan_copy_js_1.PLAN_COPIES}/${(0, node_path_1.basename)(file)}`;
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
async function judge(context) {
    const { loop, start } = context;
    const files = await context.snapshot();
    if (!files || !start || !loop.worker)
        throw new Error('the files could not be compared with what has landed');
    const marked = (await (0, conflict_markers_js_1.filesWithMarkers)((0, shadow_js_1.shadowOf)(loop), { from: start.tree, to: files.tree })).map(run_js_1.readable);
    const dropped = loop.worker.conflicts;
    if (marked.length + dropped.length === 0)
        return judgeOmissions(loop, files.tree);
    const lines = ['Not done: your work conflicts with work that has landed meanwhile. Your files now hold both.'];
    if (marked.length > 0)
        lines.push(`Resolve the conflict markers in these, so that both sides still work:\n${(0, text_js_1.bullets)(marked, 30)}`);
    if (dropped.length > 0) {
        lines.push(`These could not be merged, and are as they have landed. Redo your change:\n${(0, text_js_1.bullets)(dropped, 30)}`);
    }
    const detail = `a conflict in ${(0, text_js_1.firstFew)([...marked, ...dropped], 3).join(', ')}`;
    return { ...(0, gate_js_1.retry)(detail, lines.join('\n')), changes: { worker: { conflicts: [] } } };
}
async function judgeOmissions(loop, tree) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const omitted = (0, manifest_js_1.manifestOf)(shadow, tree).leftOut.filter(([, why]) => why === 'large' || why === 'repository');
    if (omitted.length === 0)
        return (0, gate_js_1.pass)('');
    const bare = (path) => (0, run_js_1.readable)(path).replace(/\/$/, '');
    const uncommitted = new Set((await (0, run_js_1.uncommittedIn)(shadow.cwd)).map(bare));
    const paths = omitted.map(([path]) => bare(path)).filter((path) => uncommitted.has(path));
    if (paths.length === 0)
        return (0, gate_js_1.pass)('');
    return (0, gate_js_1.retry)(`too large to land, or a repository of its own: ${(0, text_js_1.firstFew)(paths, 3).join(', ')}`, `Not done: Ralph cannot land a new file over 10 MB, or changes in a nested repository:\n${(0, text_js_1.bullets)(paths, 30)}\n` +
        'Remove or ignore what the work does not need. If it needs them, report being blocked: the task must run without --parallel.');
}
