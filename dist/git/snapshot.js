"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scan = scan;
exports.statOf = statOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const run_js_1 = require("./run.js");
const LARGE = 10 * 2 ** 20;
const MOST_LOOSE = { files: 20_000, bytes: 500 * 2 ** 20, ms: 10_000 };
async function scan(shadow, thorough) {
    const { cwd, repository, env } = shadow;
    const [fresh, touched] = await Promise.all([
        (0, run_js_1.gitFields)(['ls-files', '-z', '--others', ...ignoreRules(shadow)], {
            ...shadow,
            ...(!repository && { timeout: MOST_LOOSE.ms }),
        }),
        (0, run_js_1.gitFields)(['diff-files', '-z', '--name-status', '--no-renames'], shadow),
    ]);
    const changed = new Set(fresh.filter((path) => !path.endsWith('/')));
    const gone = [];
    for (let at = 0; at < touched.length; at += 2) {
        if (touched[at] === 'D')
            gone.push(touched[at + 1]);
        else
            changed.add(touched[at + 1]);
    }
    if (thorough || [...changed, ...gone].some((path) => path.endsWith('.gitignore')))
        await followIgnores(shadow, changed, gone);
    const stats = new Map([...changed].map((path) => [path, statOf(cwd, path)]));
    const skipped = await tooLarge(shadow, stats);
    const kept = [...changed].filter((path) => stats.get(path)?.isDirectory() === false && !skipped.includes(path));
    const bytes = kept.reduce((sum, path) => sum + (stats.get(path)?.size ?? 0), 0);
    if (!repository && (kept.length > MOST_LOOSE.files || bytes > MOST_LOOSE.bytes)) {
        throw new Error('outside a git repository it follows at most 20,000 files and 500 MB');
    }
    (0, files_js_1.removeFile)(`${env.GIT_INDEX_FILE}.lock`);
    const update = (paths, ...flags) => paths.length > 0 && (0, run_js_1.git)(['update-index', ...flags, '-z', '--stdin'], { ...shadow, input: (0, run_js_1.pathInput)(paths) });
    await update([...gone, ...skipped], '--force-remove');
    await update(kept, '--add', '--remove', '--replace');
    const head = repository ? (looseHead(repository) ?? (await (0, run_js_1.headOf)(cwd))) : null;
    const nested = fresh.filter((path) => path.endsWith('/')).map((path) => markNested((0, node_path_1.join)(cwd, (0, run_js_1.readable)(path))));
    const marks = [...skipped.map((path) => markOf(cwd, path)), ...(await Promise.all(nested))];
    return { tree: await (0, run_js_1.git)(['write-tree', '--missing-ok'], shadow), head, skipped: skipped.map(run_js_1.readable), marks };
}
function looseHead({ gitDir, commonDir }) {
    const head = (0, locate_js_1.textOf)((0, node_path_1.join)(gitDir, 'HEAD')).trim();
    const branch = /^ref: (refs\/heads\/[^.].*)/.exec(head)?.[1];
    return /^[\da-f]{40,64}$/.exec(branch ? (0, locate_js_1.textOf)((0, node_path_1.join)(commonDir, branch)).trim() : head)?.[0];
}
function ignoreRules({ repository }) {
    const exclude = repository && (0, node_path_1.join)(repository.commonDir, 'info', 'exclude');
    return ['--exclude-standard', ...(exclude && (0, node_fs_1.existsSync)(exclude) ? [`--exclude-from=${exclude}`] : [])];
}
async function followIgnores(shadow, changed, gone) {
    const listIgnored = ['ls-files', '-z', '--cached', '--ignored'];
    const [held, tracked] = await Promise.all([
        (0, run_js_1.gitFields)([...listIgnored, ...ignoreRules(shadow)], shadow),
        shadow.repository ? (0, run_js_1.gitFields)([...listIgnored, '--exclude-standard'], { cwd: shadow.cwd }) : [],
    ]);
    const wanted = new Set(tracked.filter((path) => !path.includes('.claude/ralph')));
    for (const path of held.filter((each) => !wanted.has(each))) {
        changed.delete(path);
        gone.push(path);
    }
    for (const path of wanted)
        changed.add(path);
}
async function tooLarge({ cwd, repository }, stats) {
    const large = [...stats].filter(([, stat]) => (stat?.size ?? 0) > LARGE).map(([path]) => path);
    if (large.length === 0 || !repository)
        return large;
    const held = new Set(await (0, run_js_1.gitFields)(['ls-files', '-z', '--', ':(exclude,attr:filter=lfs)', '.'], { cwd }));
    return large.filter((path) => !held.has(path));
}
async function markNested(cwd) {
    const changed = (0, run_js_1.uncommittedIn)(cwd).catch(() => []);
    return [await (0, run_js_1.headOf)(cwd), ...(await changed).map((path) => markOf(cwd, path))].join('\n');
}
function markOf(top, path) {
    const stat = statOf(top, path);
    return `${path} ${stat?.size} ${stat?.mtimeMs}`;
}
function statOf(top, path) {
    try {
        return (0, node_fs_1.lstatSync)((0, run_js_1.onDisk)(top, path));
    }
    catch {
        return undefined;
    }
}
