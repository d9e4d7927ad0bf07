"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.originOf = exports.branchOf = void 0;
exports.addWorktree = addWorktree;
exports.gitWorktreeAdd = gitWorktreeAdd;
exports.worktreeOf = worktreeOf;
exports.removeWorktree = removeWorktree;
exports.notCheckedOut = notCheckedOut;
exports.furnishWorktree = furnishWorktree;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const branch_js_1 = require("./branch.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const MOST_TRIES = 5;
const SUBMODULE = /^160000 \S+ \d\t(.*)$/s;
const branchOf = (id) => `ralph/${id}`;
exports.branchOf = branchOf;
async function addWorktree(cwd, id, hooks) {
    const top = (0, locate_js_1.repositoryOf)(cwd)?.top;
    if (!top || !(await (0, refs_js_1.headOf)(cwd)))
        throw new errors_js_1.Refusal('--worktree needs a git repository with a commit. Make one first.');
    const path = (0, node_path_1.join)((0, node_path_1.dirname)(top), (0, node_path_1.basename)(top) + suffixOf(id));
    await gitWorktreeAdd(['-B', (0, exports.branchOf)(id)], path, 'HEAD', { cwd, hooks });
    const folder = (0, node_path_1.join)(path, (0, node_path_1.relative)(top, cwd));
    (0, node_fs_1.mkdirSync)(folder, { recursive: true });
    return {
        folder,
        notice: `It works on the new branch ${(0, exports.branchOf)(id)}${(await (0, run_js_1.isClean)(cwd)) ? '' : ', without your uncommitted changes'}.`,
        async remove() {
            await (0, run_js_1.git)(['worktree', 'remove', '--force', path], { cwd });
            await (0, run_js_1.git)(['branch', '-D', (0, exports.branchOf)(id)], { cwd });
        },
    };
}
async function gitWorktreeAdd(flags, path, commit, how) {
    for (let tries = 1;; tries++) {
        try {
            (0, node_fs_1.mkdirSync)(path, { recursive: true, mode: (0, node_fs_1.statSync)((0, locate_js_1.treeOf)(how.cwd)).mode & 0o777 });
            await (0, run_js_1.git)(['worktree', 'add', '--quiet', ...flags, path, commit], how);
            return;
        }
        catch (error) {
            if (tries === MOST_TRIES || !(error instanceof run_js_1.GitFailure) || !error.stderr.includes('commondir'))
                throw error;
            await (0, clock_js_1.sleep)(50 * tries);
        }
    }
}
function worktreeOf({ id, folder }) {
    if (folder.endsWith(suffixOf(id)))
        return folder;
    return (0, node_path_1.dirname)(folder) === folder ? undefined : worktreeOf({ id, folder: (0, node_path_1.dirname)(folder) });
}
const originOf = (place) => worktreeOf(place)?.slice(0, -suffixOf(place.id).length);
exports.originOf = originOf;
async function removeWorktree(cwd, path, id) {
    const remains = `${path}.removed`;
    if ((0, node_fs_1.existsSync)(path))
        (0, node_fs_1.renameSync)(path, remains);
    await (0, run_js_1.tryGit)(['worktree', 'remove', '--force', '--force', path], { cwd });
    if (await (0, branch_js_1.contains)(cwd, 'HEAD', `refs/heads/${(0, exports.branchOf)(id)}`))
        await (0, run_js_1.git)(['branch', '-D', (0, exports.branchOf)(id)], { cwd });
    (0, node_fs_1.rmSync)(remains, { recursive: true, force: true, maxRetries: 3 });
}
const suffixOf = (id) => `-ralph-${id}`;
async function notCheckedOut(cwd) {
    const [others, tracked] = await Promise.all([
        (0, run_js_1.gitFields)(['ls-files', '-z', '--others', '--directory'], { cwd }),
        (0, run_js_1.gitFields)(['ls-files', '-z', '--stage'], { cwd }),
    ]);
    const submodules = tracked.flatMap((entry) => SUBMODULE.exec(entry)?.[1] ?? []);
    return { others: others.map(run_js_1.readable), submodules: submodules.map(run_js_1.readable) };
}
async function furnishWorktree(top, origin) {
    await bringSubmodules(top, origin);
    await bringHooks(top, origin);
}
async function bringSubmodules(top, origin) {
    if (!(0, node_fs_1.existsSync)((0, node_path_1.join)(top, '.gitmodules')))
        return;
    const listed = await (0, run_js_1.tryGit)(['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'], {
        cwd: top,
    });
    for (const entry of String(listed.stdout).split('\0').filter(Boolean)) {
        const [key = '', path = ''] = entry.split('\n');
        const source = (0, node_path_1.join)(origin, path);
        if (!(0, files_js_1.isWithin)(origin, source) || !(0, node_fs_1.existsSync)((0, node_path_1.join)(source, '.git')))
            continue;
        const settings = ['-c', 'protocol.file.allow=always', '-c', `${key.replace(/path$/, 'url')}=${source}`];
        const { code } = await (0, run_js_1.tryGit)([...settings, 'submodule', '--quiet', 'update', '--checkout', '--', path], {
            cwd: top,
        });
        if (code === 0)
            await bringSubmodules((0, node_path_1.join)(top, path), source);
    }
}
async function bringHooks(top, origin) {
    const folder = await (0, run_js_1.git)(['config', '--default=', '--path', 'core.hooksPath'], { cwd: origin });
    const [from, to] = [(0, node_path_1.join)(origin, folder), (0, node_path_1.join)(top, folder)];
    if (!folder || (0, node_path_1.isAbsolute)(folder) || !(0, files_js_1.isWithin)(top, to) || (0, node_fs_1.existsSync)(to) || !(0, node_fs_1.existsSync)(from))
        return;
    (0, node_fs_1.cpSync)(from, to, { recursive: true });
}
