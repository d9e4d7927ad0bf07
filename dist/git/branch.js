"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unfinishedMessage = exports.isUnfinished = exports.messageOfCommit = exports.isMerging = exports.treeOfCommit = exports.contains = exports.currentBranch = void 0;
exports.switchToNew = switchToNew;
exports.remotesOf = remotesOf;
exports.ghDefaultRemote = ghDefaultRemote;
exports.remoteTip = remoteTip;
exports.fetchBranch = fetchBranch;
exports.resolveMerge = resolveMerge;
exports.unpushedFiles = unpushedFiles;
exports.beginMerge = beginMerge;
exports.push = push;
exports.tryPush = tryPush;
exports.changedSince = changedSince;
exports.filesInFolder = filesInFolder;
exports.ensureAtRest = ensureAtRest;
exports.commitsBetween = commitsBetween;
exports.hasUnpushedCommits = hasUnpushedCommits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const index_file_js_1 = require("./index-file.js");
const run_js_1 = require("./run.js");
const MARKS = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
const currentBranch = (cwd) => (0, run_js_1.git)(['branch', '--show-current'], { cwd });
exports.currentBranch = currentBranch;
async function switchToNew(cwd, branch) {
    if ((await (0, exports.currentBranch)(cwd)) !== branch)
        await (0, run_js_1.git)(['switch', '--quiet', '--create', branch], { cwd });
}
async function remotesOf(cwd) {
    const written = (await (0, run_js_1.tryGit)(['config', '--get-regexp', '^remote\\..*\\.url$'], { cwd })).stdout.toString();
    const lines = [
        ...written.matchAll(/^remote\.(.+)\.url (.+)$/gm),
        ...(await (0, run_js_1.git)(['remote', '-v'], { cwd })).matchAll(/^(\S+)\t(\S+)/gm),
    ];
    const remotes = lines.map(([, remote = '', url = '']) => ({ remote, url }));
    return remotes.sort((a, b) => Number(b.remote === 'origin') - Number(a.remote === 'origin'));
}
async function ghDefaultRemote(cwd) {
    const { stdout } = await (0, run_js_1.tryGit)(['config', '--get-regexp', '^remote\\..*\\.gh-resolved$'], { cwd });
    return /^remote\.(.+)\.gh-resolved base$/m.exec(stdout.toString())?.[1];
}
async function remoteTip(cwd, remote, branch) {
    return (await (0, run_js_1.git)(['ls-remote', remote, `refs/heads/${branch}`], { cwd })).split('\t')[0] || undefined;
}
async function fetchBranch(cwd, remote, branch) {
    const local = `refs/remotes/${remote}/${branch}`;
    await (0, run_js_1.git)(['fetch', '--quiet', remote, `+refs/heads/${branch}:${local}`], { cwd });
    return (0, run_js_1.git)(['rev-parse', local], { cwd });
}
const contains = async (cwd, commit, ancestor) => (await (0, run_js_1.tryGit)(['merge-base', '--is-ancestor', ancestor, commit], { cwd })).code === 0;
exports.contains = contains;
const treeOfCommit = (cwd, commit) => (0, run_js_1.git)(['rev-parse', `${commit}^{tree}`], { cwd });
exports.treeOfCommit = treeOfCommit;
const isMerging = (cwd) => (0, node_fs_1.existsSync)((0, node_path_1.join)((0, locate_js_1.repositoryOf)(cwd)?.gitDir ?? '', 'MERGE_HEAD'));
exports.isMerging = isMerging;
async function resolveMerge(top, paths) {
    const conflicts = await unmerged(top);
    const unresolved = conflicts.filter((file) => /^<{7} /m.test((0, locate_js_1.textOf)((0, node_path_1.join)(top, file))));
    if (unresolved.length > 0)
        return `Conflict markers are left in: ${unresolved.join(', ')}`;
    await (0, index_file_js_1.addFiles)([...new Set([...paths, ...conflicts.map(run_js_1.rawPath)])], { cwd: top });
    return undefined;
}
async function unpushedFiles(cwd, commit) {
    const format = [
        '-z',
        '--raw',
        '--no-abbrev',
        '--no-renames',
        '--no-show-signature',
        '--format=',
        '-c',
        '--diff-filter=d',
    ];
    const fields = await (0, run_js_1.gitFields)(['log', ...format, commit, '--not', '--remotes', '--'], { cwd });
    return fields.flatMap((field, at) => {
        const blob = /^\n?:+(?:\d+ )+(?:[\da-f]+ )*([\da-f]{40,}) \w+$/.exec(field)?.[1];
        return blob ? { path: fields[at + 1], blob } : [];
    });
}
async function beginMerge(cwd, commit) {
    const { code, stderr } = await (0, run_js_1.tryGit)(['merge', '--no-ff', '--no-commit', commit], { cwd });
    const conflicts = await unmerged(cwd);
    if (code !== 0 && conflicts.length === 0)
        throw new Error(`git merge failed: ${stderr}`);
    return conflicts;
}
async function push(how, remote, commit, branch) {
    await (0, run_js_1.git)(['push', '--quiet', '--no-follow-tags', remote, `${commit}:refs/heads/${branch}`], how);
}
async function tryPush(cwd, remote, branch) {
    await (0, run_js_1.git)(['push', '--dry-run', '--no-verify', remote, `HEAD:refs/heads/${branch}`], { cwd });
}
const messageOfCommit = (cwd, commit) => (0, run_js_1.git)(['log', '-1', '--no-show-signature', '--format=%B', commit, '--'], { cwd });
exports.messageOfCommit = messageOfCommit;
async function changedSince(cwd, other, commit) {
    const start = await (0, run_js_1.git)(['merge-base', other, commit], { cwd });
    return (await (0, run_js_1.gitFields)(['diff-tree', '-r', '-z', '--name-only', start, commit], { cwd })).map(run_js_1.readable);
}
async function filesInFolder(cwd, commit, folder, names) {
    const listed = await (0, run_js_1.gitFields)(['ls-tree', '-z', '--full-tree', '--name-only', commit, `${folder}/`], { cwd });
    const files = [];
    for (const path of listed.map(run_js_1.readable).filter((path) => names.test(path))) {
        files.push({ path, text: await (0, run_js_1.git)(['cat-file', '-p', `${commit}:${path}`], { cwd }) });
    }
    return files;
}
const unmerged = async (cwd) => (await (0, run_js_1.gitFields)(['diff', '--name-only', '--diff-filter=U', '-z'], { cwd })).map(run_js_1.readable);
const isUnfinished = ({ gitDir }) => MARKS.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(gitDir, name)));
exports.isUnfinished = isUnfinished;
const unfinishedMessage = ({ top }) => `Git is in the middle of a merge or rebase in ${top}. Finish or abort that first: see git status.`;
exports.unfinishedMessage = unfinishedMessage;
async function ensureAtRest(repository) {
    if ((0, exports.isUnfinished)(repository) || (await (0, run_js_1.git)(['ls-files', '--unmerged'], { cwd: repository.top })))
        throw new errors_js_1.Refusal((0, exports.unfinishedMessage)(repository));
}
async function commitsBetween(cwd, from, to) {
    const range = ['--ignore-missing', to, ...(from ? [`^${from}`] : []), '--'];
    const log = ['log', '-z', '--first-parent', '--reverse', '--no-show-signature', '--format=%H %P%n%B', ...range];
    return (await (0, run_js_1.gitFields)(log, { cwd })).map((message) => {
        const [id = '', parent] = message.slice(0, message.indexOf('\n')).split(' ');
        return { id, parent: parent || null, message };
    });
}
async function hasUnpushedCommits(cwd, known) {
    const own = [
        '--ignore-missing',
        'HEAD',
        '--branches',
        'refs/stash',
        '--not',
        '--remotes',
        '--tags',
        ...(known ? [known] : []),
    ];
    return (await (0, run_js_1.git)(['rev-list', '--max-count=1', ...own, '--'], { cwd, env: { GIT_ALLOW_PROTOCOL: 'none' } })) !== '';
}
