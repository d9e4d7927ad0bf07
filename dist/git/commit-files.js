"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitFiles = commitFiles;
exports.gitCommit = gitCommit;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const branch_js_1 = require("./branch.js");
const index_file_js_1 = require("./index-file.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const INDEX = 'ralph-commit-index';
async function commitFiles(place, files, message, how = {}) {
    const { cwd, repository } = (0, shadow_js_1.shadowOf)(place);
    if (files.whole.length + files.merged.length === 0)
        return undefined;
    if (repository && (0, branch_js_1.isUnfinished)(repository))
        return (0, branch_js_1.unfinishedMessage)(repository);
    const { gitDir } = repository;
    const index = (0, node_path_1.join)(gitDir, `${INDEX}.${process.pid}`);
    const staging = { ...how, cwd, env: { ...how.env, GIT_INDEX_FILE: index } };
    const head = await (0, refs_js_1.headOf)(cwd);
    let refusal = await commitFrom(staging, head, files, message);
    const newHead = await (0, refs_js_1.headOf)(cwd);
    if (refusal && newHead !== head && !how.signal?.aborted)
        refusal = await commitFrom(staging, newHead, files, message);
    if (refusal)
        return refusal;
    if (newHead !== head) {
        for (const name of (0, locate_js_1.namesIn)(gitDir))
            if (name.startsWith(INDEX))
                (0, files_js_1.removeFile)((0, node_path_1.join)(gitDir, name));
    }
    return undefined;
}
async function commitFrom(how, head, files, message) {
    const staging = { cwd: how.cwd, env: how.env };
    try {
        await (0, run_js_1.git)(['read-tree', head ?? '--empty'], staging);
        await (0, index_file_js_1.addFiles)(files.whole, staging);
        await (0, index_file_js_1.setEntries)(files.merged, staging);
        if ((await (0, run_js_1.tryGit)(['diff', '--cached', '--quiet'], staging)).code === 0)
            return undefined;
        return await gitCommit(message, how);
    }
    finally {
        (0, files_js_1.removeFile)(how.env.GIT_INDEX_FILE);
    }
}
async function gitCommit(message, how) {
    const commit = ['commit', '--quiet', '--cleanup=whitespace', '--file=-', ...(how.amends ? ['--amend'] : [])];
    const { code, stdout, stderr } = await (0, run_js_1.tryGit)(commit, { ...how, input: message });
    return code === 0 ? undefined : `${stdout}\n${stderr}`;
}
