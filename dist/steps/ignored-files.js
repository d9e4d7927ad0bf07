"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ignoredRootsAtStart = void 0;
exports.keepIgnoredFiles = keepIgnoredFiles;
exports.followIgnoredFiles = followIgnoredFiles;
exports.ignoredToRestore = ignoredToRestore;
exports.restoreIgnoredFiles = restoreIgnoredFiles;
exports.ignoredAtStart = ignoredAtStart;
exports.handMadeIn = handMadeIn;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const private_folder_js_1 = require("../base/private-folder.js");
const text_js_1 = require("../base/text.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const gate_state_js_1 = require("../store/gate-state.js");
const MOST = { files: 500, bytesEach: 2 ** 20, listed: 5000 };
const PACKAGES_AND_CACHES = /^(?:node_modules|\.?venv|Pods|__pycache__|.*\.egg-info|\.(?:yarn|pnp\..*|pnpm-store|next|nuxt|svelte-kit|turbo|nx|\w*[-_]?cache|gradle|tox|nox|nyc_output|hypothesis|terraform|husky|claude|coverage|DS_Store)|.*\.(?:log|pyc|o|class|tsbuildinfo))$/;
const OUTPUT = /^(?:target|build|dist|out|obj|vendor|coverage|htmlcov|tmp|logs?|test-results|playwright-report)$/;
const MANIFESTS = [
    'package.json',
    'Cargo.toml',
    'pyproject.toml',
    'pom.xml',
    'build.gradle',
    'build.gradle.kts',
    'go.mod',
];
const stored = (0, gate_state_js_1.gateFile)('ignored', (z) => z.object({
    roots: z.array(z.string()),
    files: z.record(z.string(), z.object({ stamp: z.string(), changed: z.number().optional() })),
}));
function keepIgnoredFiles(loop, roots) {
    const { cwd } = (0, shadow_js_1.shadowOf)(loop);
    const persons = handMadeIn(cwd, roots).filter((path) => (0, run_js_1.readable)(path) !== (0, paths_js_1.planFromTop)(loop));
    const small = persons.filter((path) => ((0, paths_js_1.statOf)(cwd, path)?.size ?? 0) <= MOST.bytesEach);
    const kept = small.slice(0, MOST.files).filter((path) => copy((0, paths_js_1.onDisk)(cwd, path), copyOf(loop, path)));
    stored.write(loop, { roots, files: Object.fromEntries(kept.map((path) => [path, { stamp: stampOf(cwd, path) }])) });
}
function followIgnoredFiles(loop, authorsOf) {
    const state = stored.find(loop);
    if (!state || loop.worker)
        return [];
    const { cwd } = (0, shadow_js_1.shadowOf)(loop);
    const touched = Object.entries(state.files).filter(([path, { stamp }]) => stamp !== stampOf(cwd, path));
    if (touched.length === 0)
        return [];
    const authors = authorsOf();
    const named = authors.namedSince(loop.work.sorted?.at ?? 0);
    const files = { ...state.files };
    const news = [];
    for (const [path, { changed }] of touched) {
        const stamp = stampOf(cwd, path);
        const isAgents = named.has(path) || authors.ranTool(authors.timeOf(path));
        if (hasSameBytes((0, paths_js_1.onDisk)(cwd, path), copyOf(loop, path)))
            files[path] = { stamp };
        else if (changed === undefined && !isAgents && copy((0, paths_js_1.onDisk)(cwd, path), copyOf(loop, path)))
            files[path] = { stamp };
        else
            files[path] = { stamp, changed: changed ?? loop.iteration };
        if (changed === undefined && files[path].changed !== undefined)
            news.push((0, run_js_1.readable)(path));
    }
    stored.write(loop, { ...state, files });
    if (news.length === 0)
        return [];
    const rewind = `ralph rewind ${loop.id} ${Math.max(loop.iteration - 1, 0)}`;
    return [
        `Changed or deleted, though git ignores it: ${(0, text_js_1.firstFew)(news, 10).join(', ')}. This brings yours back: ${rewind}`,
    ];
}
function ignoredToRestore(loop, to) {
    const files = Object.entries(stored.find(loop)?.files ?? {});
    if (typeof to === 'string')
        return files.map(([path]) => path).filter((path) => (0, node_fs_1.existsSync)(copyOf(loop, path, to)));
    return files.filter(([, { changed }]) => changed !== undefined && changed > to).map(([path]) => path);
}
function restoreIgnoredFiles(loop, to, undo) {
    const paths = ignoredToRestore(loop, to);
    const { cwd } = (0, shadow_js_1.shadowOf)(loop);
    for (const path of paths) {
        const state = stored.read(loop);
        copy((0, paths_js_1.onDisk)(cwd, path), copyOf(loop, path, undo));
        (0, node_fs_1.mkdirSync)((0, paths_js_1.onDisk)(cwd, node_path_1.posix.dirname(path)), { recursive: true });
        (0, node_fs_1.rmSync)((0, paths_js_1.onDisk)(cwd, path), { force: true });
        (0, node_fs_1.copyFileSync)(copyOf(loop, path, typeof to === 'string' ? to : ''), (0, paths_js_1.onDisk)(cwd, path));
        const isOriginal = hasSameBytes((0, paths_js_1.onDisk)(cwd, path), copyOf(loop, path));
        const file = { stamp: stampOf(cwd, path), changed: isOriginal ? undefined : Math.max(loop.iteration, 1) };
        stored.write(loop, { ...state, files: { ...state.files, [path]: file } });
    }
    return paths;
}
function ignoredAtStart(loop) {
    const { roots = [], files = {} } = stored.find(loop) ?? {};
    const { cwd } = (0, shadow_js_1.shadowOf)(loop);
    const isInRoot = (0, paths_js_1.within)(roots);
    const isWhole = (0, paths_js_1.within)(roots.filter((root) => !root.endsWith('/') || isRebuilt(cwd, root.slice(0, -1))));
    const isOlder = (path) => ((0, paths_js_1.statOf)(cwd, path)?.birthtimeMs || Infinity) < Date.parse(loop.started_at);
    return (path) => isInRoot(path) && (path in files || isWhole(path) || isOlder(path));
}
const ignoredRootsAtStart = (loop) => stored.find(loop)?.roots ?? [];
exports.ignoredRootsAtStart = ignoredRootsAtStart;
function handMadeIn(top, roots) {
    const files = [];
    const due = roots
        .map((root) => root.replace(/\/$/, ''))
        .filter((root) => !(0, paths_js_1.parentsOf)(root).some((each) => isRebuilt(top, each)));
    for (const path of due) {
        if (isRebuilt(top, path))
            continue;
        const stat = (0, paths_js_1.statOf)(top, path);
        if (stat?.isFile())
            files.push(path);
        if (stat?.isDirectory() && due.length < MOST.listed)
            due.push(...namesAt(top, path).map((name) => `${path}/${name}`));
    }
    return files;
}
function isRebuilt(top, path) {
    const { dir, base } = node_path_1.posix.parse(path);
    if (PACKAGES_AND_CACHES.test(base) || (0, paths_js_1.statOf)(top, `${path}/pyvenv.cfg`))
        return true;
    return OUTPUT.test(base) && (dir === '' || MANIFESTS.some((name) => (0, paths_js_1.statOf)(top, `${dir}/${name}`)));
}
function namesAt(top, folder) {
    try {
        return (0, node_fs_1.readdirSync)((0, paths_js_1.onDisk)(top, folder), 'latin1');
    }
    catch {
        return [];
    }
}
function copy(from, to) {
    try {
        (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(to), { recursive: true });
        (0, node_fs_1.copyFileSync)(from, to);
        return true;
    }
    catch {
        return false;
    }
}
const hasSameBytes = (file, other) => (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.isFile() === true && (0, node_fs_1.readFileSync)(file).equals((0, node_fs_1.readFileSync)(other));
function stampOf(top, path) {
    const stat = (0, paths_js_1.statOf)(top, path);
    return `${stat?.size} ${stat?.ctimeMs}`;
}
const copyOf = (loop, path, undo = '') => (0, node_path_1.join)((0, private_folder_js_1.ignoredCopiesOf)(loop) + (undo && `-${undo}`), (0, run_js_1.readable)(path));
