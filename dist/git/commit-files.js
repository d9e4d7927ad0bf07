"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stagedEntries = void 0;
exports.commitFiles = commitFiles;
exports.unstage = unstage;
exports.committedEntries = committedEntries;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const branch_js_1 = require("./branch.js");
const index_file_js_1 = require("./index-file.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const INDEX = 'commit-index';
async function commitFiles(place, files, message) {
    const { cwd, env, repository } = (0, shadow_js_1.shadowOf)(place);
    const { whole, merged, staged = [] } = files;
    const paths = [...whole, ...merged.map(({ path }) => path)];
    if (paths.length === 0)
        return undefined;
    if (repository && (0, branch_js_1.isUnfinished)(repository))
        return (0, branch_js_1.unfinishedMessage)(repository);
    const index = (0, node_path_1.join)(env.GIT_DIR, `${INDEX}.${process.pid}`);
    const head = await (0, refs_js_1.headOf)(cwd);
    let refusal = await commitFrom(index, cwd, head, files, message);
    const newHead = await (0, refs_js_1.headOf)(cwd);
    if (refusal && newHead !== head)
        refusal = await commitFrom(index, cwd, newHead, files, message);
    if (refusal)
        return refusal;
    if (newHead !== head) {
        for (const name of (0, locate_js_1.namesIn)(env.GIT_DIR))
            if (name.startsWith(INDEX))
                (0, files_js_1.removeFile)((0, node_path_1.join)(env.GIT_DIR, name));
    }
    await unstage(cwd, paths, staged);
    return undefined;
}
async function commitFrom(index, cwd, head, files, message) {
    const staging = { cwd, env: { GIT_INDEX_FILE: index } };
    try {
        await (0, run_js_1.git)(['read-tree', head ?? '--empty'], staging);
        await (0, index_file_js_1.addFiles)(files.whole, staging);
        await (0, index_file_js_1.setEntries)(files.merged, staging);
        if ((await (0, run_js_1.tryGit)(['diff', '--cached', '--quiet'], staging)).code === 0)
            return undefined;
        const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-'];
        const { code, stdout, stderr } = await (0, run_js_1.tryGit)(commit, { ...staging, input: message });
        return code === 0 ? undefined : `${stdout}\n${stderr}`;
    }
    finally {
        (0, files_js_1.removeFile)(index);
    }
}
async function unstage(cwd, paths, kept = []) {
    if (paths.length === 0)
        return;
    const entries = await committedEntries(cwd, await (0, refs_js_1.headOf)(cwd));
    for (const entry of kept)
        entries.set(entry.path, entry);
    const absent = paths.filter((path) => !entries.has(path));
    await (0, index_file_js_1.dropFiles)(absent, { cwd });
    const present = paths.flatMap((path) => entries.get(path) ?? []);
    await (0, index_file_js_1.setEntries)(present, { cwd });
}
async function committedEntries(cwd, commit) {
    if (!commit)
        return new Map();
    return byPath(await (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--full-tree', commit], { cwd }));
}
const stagedEntries = async (cwd) => byPath(await (0, run_js_1.gitFields)(['ls-files', '-z', '--stage'], { cwd }));
exports.stagedEntries = stagedEntries;
function byPath(lines) {
    return new Map(lines.map((line) => {
        const [, mode = '', blob = '', path = ''] = /^(\d+) (?:\w+ )??([\da-f]{40,})(?: \d)?\t(.*)$/s.exec(line) ?? [];
        return [path, { path, mode, blob }];
    }));
}
