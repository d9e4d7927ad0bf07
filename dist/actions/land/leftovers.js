"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitLeftovers = commitLeftovers;
const errors_js_1 = require("../../base/errors.js");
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
const outline_js_1 = require("../../work/plan/outline.js");
const plan_js_1 = require("./plan.js");
async function commitLeftovers(loop) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { cwd } = shadow;
    const head = await (0, refs_js_1.headOf)(cwd);
    const [isSetUp, plan, committed] = await Promise.all([
        untouchedSinceStart(loop),
        (0, plan_js_1.uncommittedPlan)(loop),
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
