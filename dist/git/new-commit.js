"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newCommit = newCommit;
exports.mergeCommits = mergeCommits;
const branch_js_1 = require("./branch.js");
const merge_trees_js_1 = require("./merge-trees.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function newCommit(cwd, tree, parents, message) {
    const signs = (await (0, run_js_1.git)(['config', '--bool', '--default=false', 'commit.gpgSign'], { cwd })) === 'true';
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
