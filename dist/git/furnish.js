"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.furnishWorktree = furnishWorktree;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const run_js_1 = require("./run.js");
async function furnishWorktree(top, origin) {
    await bringSubmodules(top, origin);
    await bringHooks(top, origin);
}
async function bringSubmodules(top, origin) {
    if (!(0, node_fs_1.existsSync)((0, node_path_1.join)(top, '.gitmodules')))
        return;
    const listed = await (0, run_js_1.tryGit)(['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'], {
        cwd: top,
    });
    for (const entry of String(listed.stdout).split('\0').filter(Boolean)) {
        const [key = '', path = ''] = entry.split('\n');
        const source = (0, node_path_1.join)(origin, path);
        if (!(0, files_js_1.isWithin)(origin, source) || !(0, node_fs_1.existsSync)((0, node_path_1.join)(source, '.git')))
            continue;
        const settings = ['-c', 'protocol.file.allow=always', '-c', `${key.replace(/path$/, 'url')}=${source}`];
        const { code } = await (0, run_js_1.tryGit)([...settings, 'submodule', '--quiet', 'update', '--checkout', '--', path], {
            cwd: top,
        });
        if (code === 0)
            await bringSubmodules((0, node_path_1.join)(top, path), source);
    }
}
async function bringHooks(top, origin) {
    const folder = await (0, run_js_1.git)(['config', '--default=', '--path', 'core.hooksPath'], { cwd: origin });
    const [from, to] = [(0, node_path_1.join)(origin, folder), (0, node_path_1.join)(top, folder)];
    if (!folder || (0, node_path_1.isAbsolute)(folder) || !(0, files_js_1.isWithin)(top, to) || (0, node_fs_1.existsSync)(to) || !(0, node_fs_1.existsSync)(from))
        return;
    (0, node_fs_1.cpSync)(from, to, { recursive: true });
}
