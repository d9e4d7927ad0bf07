"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.moveForward = moveForward;
exports.moveBranch = moveBranch;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const branch_js_1 = require("./branch.js");
const diff_js_1 = require("./diff.js");
const index_file_js_1 = require("./index-file.js");
const merge_trees_js_1 = require("./merge-trees.js");
const persons_index_js_1 = require("./persons-index.js");
const refs_js_1 = require("./refs.js");
const restore_js_1 = require("./restore.js");
const restore_plan_js_1 = require("./restore-plan.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const trees_js_1 = require("./trees.js");
async function moveForward(place, commit, options = {}) {
    const { dryRun = false, superseded = [] } = options;
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { cwd } = shadow;
    const head = await (0, refs_js_1.headOf)(cwd);
    if (!head)
        return { kind: 'diverged' };
    if (head === commit)
        return { kind: 'moved' };
    if (!(await (0, branch_js_1.contains)(cwd, commit, head)))
        return { kind: (await (0, branch_js_1.contains)(cwd, head, commit)) ? 'moved' : 'diverged' };
    await (0, branch_js_1.ensureAtRest)(shadow.repository);
    const change = { from: head, to: commit };
    const [index, files] = await Promise.all([planIndex(shadow, change), planFiles(shadow, change, superseded)]);
    const { blocked } = await (0, restore_js_1.restoreTree)(place, { ...files, dryRun: true });
    const overlapping = [...index.conflicts, ...files.conflicts, ...blocked.map(({ path }) => path)];
    if (overlapping.length > 0)
        return overlap(overlapping);
    if (dryRun)
        return { kind: 'moved' };
    const { blocked: editedMeanwhile } = await (0, restore_js_1.restoreTree)(place, files);
    if (editedMeanwhile.length > 0)
        return overlap(editedMeanwhile.map(({ path }) => path));
    try {
        await moveBranch(place, change);
        return { kind: 'moved' };
    }
    catch (error) {
        if ((await (0, refs_js_1.headOf)(cwd)) === commit)
            return { kind: 'moved' };
        await takeFilesBack(place, change, files);
        if ((await (0, refs_js_1.headOf)(cwd)) === head)
            throw error;
        return { kind: 'diverged' };
    }
}
async function takeFilesBack(place, change, files) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const head = (await (0, refs_js_1.headOf)(shadow.cwd));
    const committed = await (0, diff_js_1.pathsBetween)(shadow, change.from, head);
    const lacking = await (0, diff_js_1.pathsBetween)(shadow, change.to, head);
    const taken = committed.filter((path) => !lacking.includes(path));
    const { tree } = await (0, merge_trees_js_1.applyChange)(shadow, { from: files.to, to: files.from }, files.to, taken);
    await (0, restore_js_1.restoreTree)(place, { from: files.to, to: tree });
}
async function moveBranch(place, change) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { cwd } = shadow;
    const [{ entries }, index] = await Promise.all([planIndex(shadow, change), (0, persons_index_js_1.stagedEntries)(cwd)]);
    if ((await (0, refs_js_1.headOf)(cwd)) !== change.from)
        throw new Error('the branch has moved meanwhile');
    await (0, persons_index_js_1.setStaged)(cwd, entries, index);
    await (0, run_js_1.tryGit)(['update-index', '-q', '--refresh'], { cwd });
    try {
        await (0, run_js_1.git)(['update-ref', '-m', `ralph: loop ${place.id}`, 'HEAD', change.to, change.from], { cwd });
    }
    catch (error) {
        const committed = await (0, trees_js_1.entriesOf)({ cwd }, await (0, refs_js_1.headOf)(cwd));
        const untaken = entries.filter(({ path, blob }) => (committed.get(path)?.blob ?? '0'.repeat(blob.length)) !== blob);
        await (0, persons_index_js_1.setStaged)(cwd, untaken.map(({ path, oldMode, oldBlob }) => ({ path, mode: oldMode, blob: oldBlob })), index);
        throw error;
    }
}
const overlap = (paths) => ({ kind: 'overlap', files: [...new Set(paths)].map(run_js_1.readable) });
async function withChange(shadow, change, theirs) {
    if ((await (0, diff_js_1.pathsBetween)(shadow, change.from, theirs)).length === 0)
        return { tree: change.to, conflicts: [] };
    return (0, merge_trees_js_1.applyChange)((0, shadow_js_1.writingToRepository)(shadow), change, theirs);
}
async function planIndex(shadow, change) {
    const staged = await (0, index_file_js_1.withScratchIndex)(shadow, { cwd: shadow.cwd }, (copy, file) => {
        const index = (0, node_path_1.join)(shadow.repository.gitDir, 'index');
        if ((0, node_fs_1.existsSync)(index))
            (0, node_fs_1.copyFileSync)(index, file);
        return (0, run_js_1.git)(['write-tree'], copy);
    });
    const { tree, conflicts } = await withChange(shadow, change, staged);
    return { entries: await (0, diff_js_1.changesBetween)(shadow, staged, tree, false), conflicts };
}
async function planFiles(shadow, change, superseded) {
    const { cwd } = shadow;
    const changes = await (0, diff_js_1.changesBetween)(shadow, change.from, change.to, false);
    const paths = changes.filter(({ mode, oldMode }) => ![mode, oldMode].includes(index_file_js_1.SUBMODULE)).map(({ path }) => path);
    const from = await treeOfFiles(shadow, shadow, paths);
    const kept = paths.filter((path) => !superseded.includes(path));
    const present = await treeOfFiles(shadow, { cwd }, kept, change.from);
    const { tree, conflicts } = await withChange(shadow, change, present);
    const removed = new Set(changes.filter(({ status }) => status === 'D').map(({ path }) => path));
    const conflicting = new Set(conflicts);
    const written = paths.filter((path) => !removed.has(path) && !conflicting.has(path));
    return { from, to: await asCheckedOut(shadow, tree, written), conflicts };
}
function treeOfFiles(shadow, how, paths, start) {
    const present = new Set(paths.filter((path) => (0, restore_plan_js_1.fileAt)(how.cwd, path)));
    const absent = paths.filter((path) => !present.has(path));
    return (0, index_file_js_1.withScratchIndex)(shadow, how, async (index) => {
        if (start) {
            await (0, run_js_1.git)(['read-tree', start], index);
            await (0, index_file_js_1.dropFiles)(absent, index);
        }
        await (0, index_file_js_1.addFiles)([...present], index);
        return (0, run_js_1.git)(['write-tree'], index);
    });
}
async function asCheckedOut(shadow, tree, paths) {
    const folder = (0, node_path_1.join)(shadow.env.GIT_DIR, 'incoming');
    (0, node_fs_1.rmSync)(folder, { recursive: true, force: true });
    (0, node_fs_1.mkdirSync)(folder);
    try {
        await (0, index_file_js_1.withScratchIndex)(shadow, { cwd: shadow.cwd }, async (index) => {
            await (0, run_js_1.git)(['read-tree', tree], index);
            await (0, run_js_1.git)(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], { ...index, input: (0, run_js_1.pathInput)(paths) });
        });
        return await treeOfFiles(shadow, { cwd: folder, env: { ...shadow.env, GIT_WORK_TREE: folder } }, paths);
    }
    finally {
        (0, node_fs_1.rmSync)(folder, { recursive: true, force: true });
    }
}
