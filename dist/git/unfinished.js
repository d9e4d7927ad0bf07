"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unfinishedMessage = exports.isUnfinished = void 0;
exports.ensureAtRest = ensureAtRest;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const run_js_1 = require("./run.js");
const MARKS = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
const isUnfinished = ({ gitDir }) => MARKS.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(gitDir, name)));
exports.isUnfinished = isUnfinished;
const unfinishedMessage = ({ top }) => `Git is in the middle of a merge or rebase in ${top}. Finish or abort that first: see git status.`;
exports.unfinishedMessage = unfinishedMessage;
async function ensureAtRest(repository) {
    if ((0, exports.isUnfinished)(repository) || (await (0, run_js_1.git)(['ls-files', '--unmerged'], { cwd: repository.top })))
        throw new errors_js_1.Refusal((0, exports.unfinishedMessage)(repository));
}
