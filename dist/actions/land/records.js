"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.sharePrivateFolder = sharePrivateFolder;
exports.keepLastFiles = keepLastFiles;
exports.closeRecords = closeRecords;
exports.commitLeftovers = commitLeftovers;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const locate_js_1 = require("../../base/locate.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const text_js_1 = require("../../base/text.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const commit_files_js_1 = require("../../git/commit-files.js");
const diff_js_1 = require("../../git/diff.js");
const ignore_js_1 = require("../../git/ignore.js");
const manifest_js_1 = require("../../git/manifest.js");
const objects_js_1 = require("../../git/objects.js");
const paths_js_1 = require("../../git/paths.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const commit_message_js_1 = require("../../loop/commit-message.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const transitions_js_1 = require("../../loop/transitions.js");
const catalogue_js_1 = require("../../store/catalogue.js");
const journal_js_1 = require("../../store/journal.js");
const read_js_1 = require("../../store/read.js");
const write_js_1 = require("../../store/write.js");
const outline_js_1 = require("../../work/plan/outline.js");
const plan_js_1 = require("./plan.js");
const LANDED = 'landed';
function sharePrivateFolder(loop) {
    const { dir, repository } = (0, private_folder_js_1.privateFolderOf)(loop);
    const [root] = (0, private_folder_js_1.privateRootsOf)(repository);
    if (!root)
        return;
    if (dir !== (0, node_path_1.join)(root, loop.id)) {
        (0, node_fs_1.mkdirSync)(root, { recursive: true });
        (0, node_fs_1.renameSync)(dir, (0, node_path_1.join)(root, loop.id));
    }
    (0, shadow_js_1.createShadow)(loop, loop.settings.checkpoints);
}
async function keepLastFiles(loop, committed) {
    const last = await (0, end_iteration_js_1.peek)(loop);
    if (!last || !committed)
        return [];
    await (0, checkpoints_js_1.keepCheckpoint)(loop, LANDED, last.tree);
    const late = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), committed.tree, last.tree, false);
    if (late.length === 0)
        return [];
    const { tree } = committed;
    (0, journal_js_1.record)(loop, [{ type: 'move', iteration: loop.iteration, name: LANDED, from: last.tree, to: tree, tree }]);
    const paths = late.map(({ path }) => (0, run_js_1.readable)(path));
    return [
        `Changed in the worktree as the checks ran, and not landed: ${(0, text_js_1.firstFew)(paths, 10).join(', ')}. To see that: ralph diff ${loop.id} ${LANDED}`,
    ];
}
async function closeRecords(loop, home, detail) {
    (0, journal_js_1.record)(loop, [{ type: 'note', iteration: loop.iteration, text: detail }]);
    const closed = (0, write_js_1.updateLoop)(loop, (now) => {
        const ended = (0, loop_js_1.isOpen)(now) ? (0, transitions_js_1.cancel)(now, detail, 'person') : now;
        return (0, loop_js_1.update)((0, questions_js_1.withoutQuestions)(ended, () => true), { detail, owner: { process: null }, work: { landed: true } });
    });
    (0, node_fs_1.cpSync)((0, locate_js_1.recordsOf)(loop), (0, locate_js_1.recordsOf)(home), { recursive: true, filter: (file) => file !== (0, read_js_1.endedFile)(loop) });
    await (0, ignore_js_1.hideOwnFiles)(home.folder);
    (0, catalogue_js_1.registerFolder)(home.folder);
    return closed;
}
async function commitLeftovers(loop) {
    const { cwd } = (0, shadow_js_1.shadowOf)(loop);
    const uncommitted = await (0, run_js_1.uncommittedIn)(cwd);
    const repository = uncommitted.find((path) => (0, paths_js_1.statOf)(cwd, `${path}/.git`));
    if (repository) {
        throw new errors_js_1.Refusal(`Not landed: ${(0, run_js_1.readable)(repository)} in ${cwd} is a repository of its own, and would be lost. Move it, or delete its .git. Then: ralph land ${loop.id}`);
    }
    const [isSetUp, plan] = await Promise.all([untouchedSinceStart(loop), (0, plan_js_1.uncommittedPlan)(loop)]);
    const whole = uncommitted.filter((path) => path !== plan && !isSetUp(path));
    const tasks = (0, outline_js_1.tasksOf)(loop).filter(({ status, given, commit }) => status === 'done' && !given && !commit);
    const refusal = await (0, commit_files_js_1.commitFiles)(loop, { whole, merged: [] }, (0, commit_message_js_1.commitMessage)(loop, tasks));
    if (!refusal)
        return (await (0, refs_js_1.headOf)(cwd));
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
