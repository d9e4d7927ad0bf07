"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.siteOf = siteOf;
exports.variablesOf = variablesOf;
exports.withHooks = withHooks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const run_js_1 = require("../git/run.js");
const worktree_js_1 = require("../git/worktree.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const confine_js_1 = require("../sandbox/confine.js");
const policy_js_1 = require("../sandbox/policy.js");
const build_caches_js_1 = require("./build-caches.js");
function siteOf(loop) {
    const { host, fallback, reviewer, escalate } = loop.settings;
    return {
        folder: loop.folder,
        lane: loop,
        policy: (0, policy_js_1.policyOf)(loop),
        env: { ...variablesOf(loop), ...(0, agent_name_js_1.withoutLogins)([host, ...fallback, reviewer, escalate]) },
    };
}
function variablesOf(loop) {
    const worktree = loop.worker ? (0, node_path_1.resolve)(loop.worker.home, loop.worker.top) : (0, worktree_js_1.worktreeOf)(loop);
    const top = worktree ?? (loop.sandbox && (0, locate_js_1.treeOf)(loop.folder));
    const caches = top && (0, node_fs_1.existsSync)(top) ? (0, build_caches_js_1.buildCachesOfWorktree)(loop, top) : {};
    return { ...(0, loop_js_1.workerEnvironment)(loop), ...caches };
}
async function withHooks(loop, run) {
    const { env } = siteOf(loop);
    const policy = (0, policy_js_1.policyOf)(loop, { commits: true });
    if (!policy)
        return run({ env, hooks: true });
    const hooks = (0, confine_js_1.confinedHooks)(policy, await (0, run_js_1.hooksFolderOf)(loop.folder));
    try {
        return await run({ env, hooks });
    }
    finally {
        (0, node_fs_1.rmSync)(hooks, { recursive: true, force: true });
    }
}
