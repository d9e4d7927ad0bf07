"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitChange = commitChange;
exports.unstage = unstage;
exports.missingIdentity = missingIdentity;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const diff_js_1 = require("./diff.js");
const merge_trees_js_1 = require("./merge-trees.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function commitChange(place, request) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { cwd } = shadow;
    const head = await currentCommit(cwd);
    const { whole, merged, leftOut } = await sortChanges(shadow, request, head);
    const paths = [...whole, ...merged.map(({ path }) => path)];
    if (paths.length === 0)
        return { leftOut };
    const index = (0, shadow_js_1.scratchFileOf)(shadow);
    const staging = { cwd, env: { GIT_INDEX_FILE: index } };
    try {
        await (0, run_js_1.git)(['read-tree', head ?? '--empty'], staging);
        await updateIndex(['--add', '--remove', '--replace', '--stdin'], (0, run_js_1.pathInput)(whole), staging);
        await updateIndex(['--index-info'], (0, merge_trees_js_1.indexInfo)(merged), staging);
        if ((await (0, run_js_1.tryGit)(['diff', '--cached', '--quiet'], staging)).code !== 0) {
            const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-'];
            const { code, stdout, stderr } = await (0, run_js_1.tryGit)(commit, { ...staging, input: request.message });
            if (code !== 0)
                return { leftOut, refusal: `${stdout}\n${stderr}` };
        }
    }
    finally {
        (0, files_js_1.removeFile)(index);
    }
    await unstage(cwd, paths);
    return { leftOut };
}
async function unstage(cwd, paths) {
    if (paths.length === 0)
        return;
    const inHead = await entriesOf(cwd, await currentCommit(cwd));
    const absent = paths.filter((path) => !inHead.has(path));
    await updateIndex(['--force-remove', '--stdin'], (0, run_js_1.pathInput)(absent), { cwd });
    await updateIndex(['--index-info'], (0, merge_trees_js_1.indexInfo)(paths.flatMap((path) => inHead.get(path) ?? [])), { cwd });
}
async function missingIdentity(cwd) {
    const answers = await Promise.all(['AUTHOR', 'COMMITTER'].map((role) => (0, run_js_1.tryGit)(['var', `GIT_${role}_IDENT`], { cwd })));
    if (answers.every(({ code }) => code === 0))
        return undefined;
    return 'Git does not know who commits. Run: git config user.name "NAME" && git config user.email ADDRESS';
}
async function currentCommit(cwd) {
    const repository = (0, locate_js_1.repositoryOf)(cwd);
    return (repository && (await (0, refs_js_1.readRef)(repository, 'HEAD'))) ?? null;
}
async function updateIndex(flags, input, options) {
    if (input.length > 0)
        await (0, run_js_1.git)(['update-index', '-z', ...flags], { ...options, input });
}
async function sortChanges(shadow, request, head) {
    const changes = await (0, diff_js_1.changesBetween)(shadow, request.from, request.to, false);
    const committedThen = await entriesOf(shadow.cwd, request.head);
    const committedNow = head === request.head ? committedThen : await entriesOf(shadow.cwd, head);
    const sorted = { whole: [], merged: [], leftOut: [] };
    for (const change of changes) {
        const { path } = change;
        if (await wasCommitted(shadow, change, committedThen.get(path))) {
            sorted.whole.push(path);
            continue;
        }
        const current = committedNow.get(path);
        const merged = current && (await (0, merge_trees_js_1.mergeFile)((0, shadow_js_1.writingToRepository)(shadow), await asCommitted(shadow, change), current));
        if (merged)
            sorted.merged.push(merged);
        else if (current || change.status !== 'D')
            sorted.leftOut.push((0, run_js_1.readable)(path));
    }
    return sorted;
}
async function wasCommitted(shadow, change, committed) {
    if (!committed || change.status === 'A')
        return !committed && change.status === 'A';
    return committed.blob === change.oldBlob || committed.blob === (await filtered(shadow, change.path, change.oldBlob));
}
async function asCommitted(shadow, change) {
    const [oldBlob, blob] = await Promise.all([change.oldBlob, change.blob].map((id) => filtered(shadow, change.path, id)));
    return { ...change, oldBlob: oldBlob, blob: blob };
}
async function filtered(shadow, path, blob) {
    if (/^0+$/.test(blob))
        return blob;
    const input = (await (0, diff_js_1.readBlobs)(shadow, [blob])).get(blob);
    return (0, run_js_1.git)(['hash-object', '-w', '--stdin', `--path=${(0, run_js_1.readable)(path)}`], { cwd: shadow.cwd, input });
}
async function entriesOf(cwd, commit) {
    const lines = commit ? await (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--full-tree', commit], { cwd }) : [];
    return new Map(lines.map((line) => {
        const [mode = '', , blob = ''] = line.split(/[ \t]/, 3);
        const path = line.slice(line.indexOf('\t') + 1);
        return [path, { path, mode, blob }];
    }));
}
