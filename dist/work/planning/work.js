"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.work = void 0;
exports.writtenPlanOf = writtenPlanOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const diff_js_1 = require("../../git/diff.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const plan_js_1 = require("../../loop/plan.js");
const ignored_files_js_1 = require("../../steps/ignored-files.js");
const look_js_1 = require("../../steps/look.js");
const decide_js_1 = require("../decide.js");
const read_js_1 = require("../plan/read.js");
exports.work = {
    prepare,
    claim,
    async stateOf(context) {
        const files = await context.snapshot(true);
        return { loop: context.loop, hasOtherChanges: await hasOtherChanges(context.loop, files) };
    },
    decide({ loop, hasOtherChanges }, claim, verdict) {
        const usual = (0, decide_js_1.usualOutcome)(loop, claim, verdict);
        const next = usual.kind === 'keep' ? usual.next : usual;
        return hasOtherChanges && next.kind !== 'merge-again' ? { kind: 'set-aside', notice: ONLY_THE_PLAN, next } : next;
    },
    agenda,
    survey: (loop) => ({ mark: (0, locate_js_1.textOf)(pathOf(loop)) }),
    ownFiles: (loop) => [gitPathOf(loop)],
    abandoned,
};
const ONLY_THE_PLAN = 'Only the plan may change, so the rest is put back.';
const FORM = `# What the plan is for

A few lines on what you found that every task should know.

## Task 1: Write the CSV encoder
- [ ] a field that holds a comma is quoted
- [ ] its tests pass

## Task 2: Add the download button
Needs: 1
- [ ] the orders page has a button that downloads the orders`;
function writtenPlanOf(loop) {
    const file = fileOf(loop);
    if (!(0, node_fs_1.existsSync)(pathOf(loop)))
        return new errors_js_1.Refusal(`There is no file ${file}.`);
    const plan = (0, read_js_1.tryReadPlan)(loop.folder, file);
    if (plan instanceof errors_js_1.Refusal || plan.tasks.some(plan_js_1.isOpenTask))
        return plan;
    return new errors_js_1.Refusal(`The plan ${file} has no open task. Each task needs a box that is not ticked.`);
}
async function hasOtherChanges(loop, files) {
    const { good } = loop.work;
    if (!good || !files)
        return false;
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), good.tree, files.tree, false);
    return files.head !== good.head || changes.some(({ path }) => path !== gitPathOf(loop));
}
async function abandoned(loop) {
    const isUnjudged = loop.status !== 'running' && loop.phase !== 'between';
    return isUnjudged && (await hasOtherChanges(loop, await (0, look_js_1.peekAt)(loop))) ? { notice: ONLY_THE_PLAN } : undefined;
}
async function prepare(loop) {
    if (loop.work.base)
        return {};
    throw new errors_js_1.Refusal('Writing a plan needs git, to put back any other file that changes. Install it, and run git init if this folder is large.');
}
async function claim(context) {
    const { loop } = context;
    const restored = (0, ignored_files_js_1.restoreIgnoredFiles)(loop, 0, `aside-${loop.iteration}`).map(run_js_1.readable);
    if (restored.length > 0)
        context.tell(`Only the plan may change, so these are put back: ${restored.join(', ')}`);
    const plan = writtenPlanOf(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, decide_js_1.untrue)(plan.message, `Not done: ${plan.message} Mend that.`);
    return { kind: 'whole', detail: `${fileOf(loop)} has ${(0, text_js_1.plural)(plan.tasks.length, 'task')}`, reason: 'verified' };
}
function agenda(loop) {
    return [
        `Read as much of the project as you need, then write the plan to ${fileOf(loop)}. Change no other file: Ralph puts any other change back.`,
        'Another agent will do each task with no memory of this conversation. So make each small enough for one sitting and one commit, with its tests, and name the files that it concerns.',
        'If the request is itself a plan or a backlog, keep all of its tasks, and tick the boxes of those that it shows as done.',
        'Give each open task criteria that can be checked, as boxes that are not ticked. If it builds on other tasks, name those in a line "Needs:", and no others. Use this form:',
        `\`\`\`markdown\n${FORM}\n\`\`\``,
    ];
}
const fileOf = ({ settings }) => settings.write_plan;
const pathOf = (loop) => (0, node_path_1.resolve)(loop.folder, fileOf(loop));
const gitPathOf = (loop) => (0, run_js_1.rawPath)((0, node_path_1.relative)((0, locate_js_1.treeOf)(loop.folder), pathOf(loop)).replaceAll('\\', '/'));
