"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planRestore = planRestore;
exports.fileAt = fileAt;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const platform_js_1 = require("../base/platform.js");
const diff_js_1 = require("./diff.js");
const index_file_js_1 = require("./index-file.js");
const manifest_js_1 = require("./manifest.js");
const paths_js_1 = require("./paths.js");
const run_js_1 = require("./run.js");
async function planRestore(shadow, ends, wanted) {
    const { cwd } = shadow;
    const deletions = wanted.filter(({ status }) => status === 'D').map(({ path }) => path);
    const wasThere = await unheldAt(shadow, ends, deletions);
    const unreadable = (0, manifest_js_1.manifestOf)(shadow, ends.from).leftOut.filter(([, why]) => why === 'unreadable');
    const isOutOfReach = (0, paths_js_1.within)(unreadable.map(([path]) => path));
    const plan = { changes: [], blocked: [], deleted: [], seen: new Map() };
    const blocked = new Set();
    const due = [];
    for (const change of wanted) {
        const { status, path } = change;
        const stat = fileAt(cwd, path);
        const blob = stat && blobIdOf(cwd, path, stat, change.blob.length);
        if (status === 'D' && !stat && !isOutOfReach(path)) {
            plan.deleted.push(path);
            continue;
        }
        if (stat && blob === change.blob && hasMode(stat, change.mode))
            continue;
        const isUnsaved = stat && blob !== change.oldBlob && blob !== change.blob;
        if (isUnsaved || isOutOfReach(path) || change.mode === index_file_js_1.SUBMODULE || (status === 'D' && wasThere(path)))
            blocked.add(change);
        plan.seen.set(path, stat);
        due.push(change);
    }
    const leaving = new Set(due.filter((each) => each.status === 'D' && !blocked.has(each)).map(({ path }) => path));
    for (const change of due) {
        const isInTheWay = !plan.seen.get(change.path) && !clears(cwd, (0, paths_js_1.obstacleAbove)(cwd, change.path) ?? change.path, leaving);
        (blocked.has(change) || isInTheWay ? plan.blocked : plan.changes).push(change);
    }
    return plan;
}
function fileAt(top, path) {
    const stat = (0, paths_js_1.statOf)(top, path);
    return stat?.isDirectory() === false && !(0, paths_js_1.obstacleAbove)(top, path) ? stat : undefined;
}
async function unheldAt(shadow, { from, to, leaveAlone = [] }, paths) {
    const { leftOut, ignored, excludes, exact } = (0, manifest_js_1.manifestOf)(shadow, to);
    const known = [...leftOut.map(([path]) => path), ...ignored, ...leaveAlone.map(run_js_1.rawPath)];
    if (exact || paths.length === 0)
        return (0, paths_js_1.within)(known);
    return (0, paths_js_1.within)([...known, ...(await ignoredIn(shadow, to, excludes, paths)), ...(0, manifest_js_1.manifestOf)(shadow, from).forced]);
}
function clears(top, path, leaving) {
    const stat = (0, paths_js_1.statOf)(top, path);
    if (!stat?.isDirectory())
        return !stat || leaving.has(path);
    return (0, node_fs_1.readdirSync)((0, paths_js_1.onDisk)(top, path), 'latin1').every((name) => clears(top, `${path}/${name}`, leaving));
}
function hasMode(stat, mode) {
    if (stat.isSymbolicLink() || mode === '120000')
        return stat.isSymbolicLink() && mode === '120000';
    return !platform_js_1.platform.hasFileModes || (mode === '100755') === ((stat.mode & 0o100) !== 0);
}
const buffer = Buffer.allocUnsafe(2 ** 16);
function blobIdOf(top, path, stat, idLength) {
    const hash = (0, node_crypto_1.createHash)(idLength === 40 ? 'sha1' : 'sha256');
    if (stat.isSymbolicLink()) {
        const target = (0, node_fs_1.readlinkSync)((0, paths_js_1.onDisk)(top, path), 'buffer');
        return hash.update(`blob ${target.length}\0`).update(target).digest('hex');
    }
    if (!stat.isFile())
        return undefined;
    let descriptor;
    try {
        descriptor = (0, node_fs_1.openSync)((0, paths_js_1.onDisk)(top, path), 'r');
        hash.update(`blob ${stat.size}\0`);
        for (let size = (0, node_fs_1.readSync)(descriptor, buffer); size > 0; size = (0, node_fs_1.readSync)(descriptor, buffer))
            hash.update(buffer.subarray(0, size));
        return hash.digest('hex');
    }
    catch {
        return undefined;
    }
    finally {
        if (descriptor !== undefined)
            (0, node_fs_1.closeSync)(descriptor);
    }
}
async function ignoredIn(shadow, tree, excludes, paths) {
    const rules = (await (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--end-of-options', tree], shadow))
        .map((entry) => ({ blob: entry.split(/[ \t]/)[2] ?? '', path: entry.slice(entry.indexOf('\t') + 1) }))
        .filter(({ path }) => (0, paths_js_1.isIgnoreFile)(path));
    const blobs = await (0, diff_js_1.readBlobs)(shadow, rules.map(({ blob }) => blob));
    const cwd = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-'));
    try {
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(cwd, '.gitignore'), `${excludes}\n`);
        for (const { blob, path } of rules) {
            (0, node_fs_1.mkdirSync)((0, paths_js_1.onDisk)(cwd, node_path_1.posix.dirname(path)), { recursive: true });
            (0, node_fs_1.appendFileSync)((0, paths_js_1.onDisk)(cwd, path), blobs.get(blob));
        }
        const how = { cwd, env: { ...shadow.env, GIT_WORK_TREE: cwd }, input: (0, run_js_1.pathInput)(paths.map((path) => `./${path}`)) };
        const { code, stdout, stderr } = await (0, run_js_1.tryGit)(['check-ignore', '--no-index', '--stdin', '-z'], how);
        if (code !== 0 && code !== 1)
            throw new Error(`git check-ignore failed: ${stderr}`);
        return (0, run_js_1.fieldsOf)(stdout).map((path) => path.slice(2));
    }
    finally {
        (0, node_fs_1.rmSync)(cwd, { recursive: true, force: true });
    }
}
