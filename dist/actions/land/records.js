"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.sharePrivateFolder = sharePrivateFolder;
exports.keepLastFiles = keepLastFiles;
exports.closeRecords = closeRecords;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const private_folder_js_1 = require("../../base/private-folder.js");
const text_js_1 = require("../../base/text.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const checkpoints_js_1 = require("../../git/checkpoints.js");
const diff_js_1 = require("../../git/diff.js");
const ignore_js_1 = require("../../git/ignore.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const transitions_js_1 = require("../../loop/transitions.js");
const catalogue_js_1 = require("../../store/catalogue.js");
const journal_js_1 = require("../../store/journal.js");
const read_js_1 = require("../../store/read.js");
const write_js_1 = require("../../store/write.js");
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
    (0, shadow_js_1.createShadow)(loop);
}
async function keepLastFiles(loop, committed) {
    const last = await (0, end_iteration_js_1.peek)(loop);
    if (!last || !committed)
        return [];
    (0, checkpoints_js_1.keepCheckpoint)(loop, LANDED, last.tree);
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
