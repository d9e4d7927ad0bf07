"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkPersonsEdits = checkPersonsEdits;
exports.isPersonsEdit = isPersonsEdit;
exports.isPersonsCommit = isPersonsCommit;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const observe_js_1 = require("../engine/observe.js");
const diff_js_1 = require("../git/diff.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
async function checkPersonsEdits(loop, stoppedAt) {
    const before = (0, loop_js_1.latestSnapshot)(loop);
    if (loop.parallel)
        return [];
    if (loop.settings.deliver === 'edit-only' || !before?.head || loop.work.move)
        return [];
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const uncommitted = new Set(await (0, run_js_1.uncommittedIn)(loop.folder));
    if (uncommitted.size === 0)
        return [];
    const since = await (0, diff_js_1.changesBetween)(shadow, before.tree, (await (0, observe_js_1.peek)(loop))?.tree ?? before.tree, false);
    const changes = since.filter(({ path }) => uncommitted.has(path));
    const names = (some) => (0, text_js_1.firstFew)(some.map(({ path }) => (0, run_js_1.readable)(path)), 10).join(', ');
    const own = changes.filter(({ path }) => isPersonsEdit(loop, path, stoppedAt));
    if (own.length > 0) {
        throw new errors_js_1.Refusal(`Files were edited while the loop was stopped, and its pull request would publish that: ${names(own)}. Commit what should go in, stash the rest, and resume.`);
    }
    return changes.length > 0 ? [`Taken as the agent's work, for the pull request: ${names(changes)}`] : [];
}
function isPersonsEdit(loop, path, stoppedAt) {
    return !(0, loop_js_1.isCutShort)(loop) || ((0, paths_js_1.statOf)((0, shadow_js_1.shadowOf)(loop).cwd, path)?.ctimeMs ?? 0) > stoppedAt;
}
function isPersonsCommit(loop, stoppedAt) {
    if (stoppedAt === Infinity)
        return false;
    const gitDir = (0, locate_js_1.repositoryOf)(loop.folder)?.gitDir;
    const log = gitDir && (0, node_fs_1.statSync)((0, node_path_1.join)(gitDir, 'logs', 'HEAD'), { throwIfNoEntry: false });
    return !(0, loop_js_1.isCutShort)(loop) || !log || log.mtimeMs > stoppedAt;
}
