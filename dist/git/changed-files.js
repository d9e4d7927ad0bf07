"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.excludeFileOf = void 0;
exports.changedFiles = changedFiles;
exports.ignoredFiles = ignoredFiles;
exports.changedInNested = changedInNested;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const paths_js_1 = require("./paths.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const LONGEST_LOOSE_MS = 10_000;
async function changedFiles(shadow, thorough) {
    const [listing, touched] = await Promise.all([
        (0, run_js_1.gitOutput)(['ls-files', '-z', '--others', ...ignoreRules(shadow)], {
            ...shadow,
            env: { ...shadow.env, LC_ALL: 'C' },
            ...(!shadow.repository && { timeout: LONGEST_LOOSE_MS }),
        }),
        (0, run_js_1.gitFields)(['diff-files', '-z', '--name-status', '--no-renames'], shadow),
    ]);
    const fresh = (0, run_js_1.fieldsOf)(listing.stdout);
    const changed = new Set(fresh.filter((path) => !path.endsWith('/')));
    const deleted = new Set();
    for (let at = 0; at < touched.length; at += 2)
        (touched[at] === 'D' ? deleted : changed).add(touched[at + 1]);
    const warnings = [...listing.stderr.matchAll(/could not open directory '(.+\/)': /g)];
    const files = {
        changed,
        deleted,
        nowIgnored: [],
        repositories: fresh.filter((path) => path.endsWith('/')),
        unreadable: warnings.map(([, folder = '']) => (0, run_js_1.rawPath)(folder)),
        thorough: thorough || [...changed, ...deleted].some(paths_js_1.isIgnoreFile),
    };
    if (files.thorough)
        await followIgnores(shadow, files);
    return files;
}
async function ignoredFiles(shadow) {
    const listed = await (0, run_js_1.gitFields)(['ls-files', '-z', '--others', '--ignored', '--directory', ...ignoreRules(shadow)], shadow);
    return listed.filter((path, at) => !(path.endsWith('/') && listed[at + 1]?.startsWith(path)));
}
const excludeFileOf = ({ repository }) => repository && (0, node_path_1.join)(repository.commonDir, 'info', 'exclude');
exports.excludeFileOf = excludeFileOf;
function ignoreRules(shadow) {
    const exclude = (0, exports.excludeFileOf)(shadow);
    return ['--exclude-standard', ...(exclude && (0, node_fs_1.existsSync)(exclude) ? [`--exclude-from=${exclude}`] : [])];
}
async function followIgnores(shadow, files) {
    const listIgnored = ['ls-files', '-z', '--cached', '--ignored'];
    const [held, tracked] = await Promise.all([
        (0, run_js_1.gitFields)([...listIgnored, ...ignoreRules(shadow)], shadow),
        shadow.repository ? (0, run_js_1.gitFields)([...listIgnored, '--exclude-standard'], { cwd: shadow.cwd }) : [],
    ]);
    const wanted = new Set(tracked.filter((path) => !path.includes('.claude/ralph')));
    files.forced = [...wanted];
    files.nowIgnored = held.filter((path) => !wanted.has(path));
    for (const path of files.nowIgnored)
        files.changed.delete(path);
    for (const path of wanted)
        files.changed.add(path);
}
async function changedInNested(shadow, top) {
    const nested = (0, locate_js_1.repositoryOf)(top);
    if (nested?.top !== top)
        return [];
    const objects = JSON.stringify((0, node_path_1.join)(nested.commonDir, 'objects'));
    const env = {
        ...shadow.env,
        GIT_WORK_TREE: top,
        GIT_INDEX_FILE: (0, node_path_1.join)(nested.gitDir, 'index'),
        GIT_ALTERNATE_OBJECT_DIRECTORIES: objects,
    };
    const head = await (0, refs_js_1.headOf)(top);
    const [edited, staged] = await Promise.all([
        (0, run_js_1.gitFields)(['ls-files', '-z', '--modified', '--others', '--exclude-standard'], { cwd: top, env }),
        (0, run_js_1.gitFields)(head ? ['diff-index', '-z', '--cached', '--name-only', head] : ['ls-files', '-z'], { cwd: top, env }),
    ]);
    return [...new Set([...edited, ...staged])];
}
