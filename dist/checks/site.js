"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.siteOf = siteOf;
exports.variablesOf = variablesOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const worktree_js_1 = require("../git/worktree.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const build_caches_js_1 = require("./build-caches.js");
function siteOf(loop) {
    const { host, fallback, reviewer } = loop.settings;
    return {
        folder: loop.folder,
        lane: loop,
        env: { ...variablesOf(loop), ...(0, agent_name_js_1.withoutLogins)([host, ...fallback, reviewer]) },
    };
}
function variablesOf(loop) {
    const top = loop.worker ? (0, node_path_1.resolve)(loop.worker.home, loop.worker.top) : (0, worktree_js_1.worktreeOf)(loop);
    const caches = top && (0, node_fs_1.existsSync)(top) ? (0, build_caches_js_1.buildCachesOfWorktree)(loop, top) : {};
    return { ...(0, loop_js_1.workerEnvironment)(loop), ...caches };
}
