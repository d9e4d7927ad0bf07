"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitChange = commitChange;
exports.ensureIdentity = ensureIdentity;
exports.ensureCanSign = ensureCanSign;
exports.recentSubjects = recentSubjects;
exports.missingIdentity = missingIdentity;
exports.newCommit = newCommit;
exports.mergeCommits = mergeCommits;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("./branch.js");
const commit_files_js_1 = require("./commit-files.js");
const diff_js_1 = require("./diff.js");
const merge_trees_js_1 = require("./merge-trees.js");
const persons_index_js_1 = require("./persons-index.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const trees_js_1 = require("./trees.js");
async function commitChange(place, request) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const head = await (0, refs_js_1.headOf)(shadow.cwd);
    const { leftOut, ...files } = await sortChanges(shadow, request, head);
    const refusal = await (0, commit_files_js_1.commitFiles)(place, files, request.message, request.running);
    const followed = request.running.amends ? head : request.head;
    await (0, persons_index_js_1.followCommits)(shadow, followed, await (0, refs_js_1.headOf)(shadow.cwd), request.isAgents);
    return { leftOut, refusal };
}
async function ensureIdentity(cwd) {
    const problem = await missingIdentity(cwd);
    if (problem)
        throw new errors_js_1.Refusal(problem);
}
async function ensureCanSign(cwd) {
    if (!(await signsCommits(cwd)))
        return;
    const tree = await (0, run_js_1.git)(['mktree'], { cwd, input: '' });
    const { code, stderr } = await (0, run_js_1.tryGit)(['commit-tree', '-S', tree], { cwd, input: 'A trial of the signing key' });
    if (code !== 0)
        throw new errors_js_1.Refusal(`Git cannot sign a commit: ${(0, text_js_1.oneLine)((0, text_js_1.inert)(stderr), 300)} Unlock or mend the signing key.`);
}
async function recentSubjects(cwd) {
    const { stdout } = await (0, run_js_1.tryGit)(['log', '-30', '--no-merges', '--no-show-signature', '--format=%an%x09%s'], { cwd });
    const commits = String(stdout)
        .split('\n')
        .filter((line) => line && !line.includes('[bot]\t'));
    return commits.slice(0, 5).map((line) => line.slice(line.indexOf('\t') + 1).replace(/ \(#\d+\)$/, ''));
}
const signsCommits = async (cwd) => (await (0, run_js_1.git)(['config', '--bool', '--default=false', 'commit.gpgSign'], { cwd })) === 'true';
async function missingIdentity(cwd) {
    const answers = await Promise.all(['AUTHOR', 'COMMITTER'].map((role) => (0, run_js_1.tryGit)(['var', `GIT_${role}_IDENT`], { cwd })));
    if (answers.every(({ code }) => code === 0))
        return undefined;
    return 'Git does not know who commits. Run: git config user.name "NAME" && git config user.email ADDRESS';
}
async function sortChanges(shadow, request, head) {
    const changes = await (0, diff_js_1.changesBetween)(shadow, request.from, request.to, false);
    const committedThen = await (0, trees_js_1.entriesOf)({ cwd: shadow.cwd }, request.head);
    const committedNow = head === request.head ? committedThen : await (0, trees_js_1.entriesOf)({ cwd: shadow.cwd }, head);
    const sorted = { whole: [], merged: [], leftOut: [] };
    for (const change of changes) {
        const { path } = change;
        if (!committedNow.has(path) && (await request.staysOut(path)))
            continue;
        const isShared = request.shared?.includes(path) ?? true;
        if (!isShared || (await wasCommitted(shadow, change, committedThen.get(path)))) {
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
async function newCommit(cwd, tree, parents, message) {
    const signs = await signsCommits(cwd);
    const flags = [...(signs ? ['-S'] : []), ...parents.flatMap((parent) => ['-p', parent])];
    return (0, run_js_1.git)(['commit-tree', ...flags, tree], { cwd, input: message });
}
async function mergeCommits(shadow, ours, theirs) {
    const { cwd } = shadow;
    const merge = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
    const [tree, ...conflicts] = (0, run_js_1.fieldsOf)((await (0, run_js_1.tryGit)(merge, { cwd })).stdout);
    if (tree)
        return { tree, conflicts };
    const base = await (0, run_js_1.git)(['merge-base', ours, theirs], { cwd });
    return (0, merge_trees_js_1.applyChange)((0, shadow_js_1.writingToRepository)(shadow), { from: base, to: theirs }, await (0, branch_js_1.treeOfCommit)(cwd, ours));
}
