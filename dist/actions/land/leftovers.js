"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitLeftovers = commitLeftovers;
exports.supersededPlan = supersededPlan;
exports.bringPlanBack = bringPlanBack;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const site_js_1 = require("../../checks/site.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const commit_files_js_1 = require("../../git/commit-files.js");
const diff_js_1 = require("../../git/diff.js");
const manifest_js_1 = require("../../git/manifest.js");
const objects_js_1 = require("../../git/objects.js");
const paths_js_1 = require("../../git/paths.js");
const persons_index_js_1 = require("../../git/persons-index.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const commit_message_js_1 = require("../../loop/commit-message.js");
const left_out_js_1 = require("../../steps/left-out.js");
const persons_edits_js_1 = require("../../steps/persons-edits.js");
const whose_js_1 = require("../../steps/whose.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const read_js_1 = require("../../work/plan/read.js");
const rewind_js_1 = require("../../work/plan/rewind.js");
async function commitLeftovers(loop) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { cwd } = shadow;
    const head = await (0, refs_js_1.headOf)(cwd);
    const [isSetUp, plan, committed] = await Promise.all([
        untouchedSinceStart(loop),
        uncommittedPlan(loop),
        (0, trees_js_1.entriesOf)(shadow, head),
    ]);
    const [filter, authors, others] = [new left_out_js_1.CommitFilter(loop), new whose_js_1.Authors(loop), (0, persons_edits_js_1.editedFiles)(loop)];
    const isChecksOwn = (path) => others.has((0, run_js_1.readable)(path)) && authors.ranCheckOrSetup(authors.timeOf(path));
    const whole = [];
    for (const path of await (0, run_js_1.uncommittedIn)(cwd)) {
        if (path === plan || isSetUp(path) || (0, paths_js_1.statOf)(cwd, `${path}/.git`))
            continue;
        if (committed.has(path) || !(isChecksOwn(path) || (await filter.staysOut(path))))
            whole.push(path);
    }
    const tasks = (0, outline_js_1.tasksOf)(loop).filter(({ status, given, commit }) => status === 'done' && !given && !commit);
    const refusal = await (0, site_js_1.withHooks)(loop, (how) => (0, commit_files_js_1.commitFiles)(loop, { whole, merged: [] }, (0, commit_message_js_1.commitMessage)(loop, tasks), how));
    const tip = (await (0, refs_js_1.headOf)(cwd));
    await (0, persons_index_js_1.followCommits)(shadow, head, tip, () => true);
    if (!refusal)
        return { tip, notices: filter.notices };
    throw new errors_js_1.Refusal(`Not landed: the work in ${cwd} could not be committed.\n${(0, text_js_1.usefulEnd)(refusal).trim()}\nMend that there. Then, here: ralph land ${loop.id}`);
}
async function untouchedSinceStart(loop) {
    const { base } = loop.work;
    const present = await (0, end_iteration_js_1.peek)(loop);
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    if (!base?.head || !present?.head)
        return () => false;
    if ((await (0, objects_js_1.missingObjects)(shadow, [base.tree])).size > 0)
        return () => false;
    const changes = await Promise.all([
        (0, diff_js_1.changesBetween)(shadow, base.tree, present.tree, false),
        (0, diff_js_1.changesBetween)(shadow, base.head, present.head, false),
    ]);
    const unknown = (0, manifest_js_1.manifestOf)(shadow, present.tree).leftOut.map(([path]) => path);
    const touched = new Set([...changes.flat().map(({ path }) => path), ...unknown]);
    return (path) => !touched.has(path);
}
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
    (0, rewind_js_1.markTasks)(atHome, done, true);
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
