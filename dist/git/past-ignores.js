"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ignoredIn = ignoredIn;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const diff_js_1 = require("./diff.js");
const paths_js_1 = require("./paths.js");
const run_js_1 = require("./run.js");
async function ignoredIn(shadow, tree, excludes, paths) {
    const rules = (await (0, run_js_1.gitFields)(['ls-tree', '-r', '-z', '--end-of-options', tree], shadow))
        .map((entry) => ({ blob: entry.split(/[ \t]/)[2] ?? '', path: entry.slice(entry.indexOf('\t') + 1) }))
        .filter(({ path }) => (0, paths_js_1.isIgnoreFile)(path));
    const blobs = await (0, diff_js_1.readBlobs)(shadow, rules.map(({ blob }) => blob));
    const cwd = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-'));
    try {
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(cwd, '.gitignore'), `${excludes}\n`);
        for (const { blob, path } of rules) {
            (0, node_fs_1.mkdirSync)((0, paths_js_1.onDisk)(cwd, node_path_1.posix.dirname(path)), { recursive: true });
            (0, node_fs_1.appendFileSync)((0, paths_js_1.onDisk)(cwd, path), blobs.get(blob));
        }
        const how = { cwd, env: { ...shadow.env, GIT_WORK_TREE: cwd }, input: (0, run_js_1.pathInput)(paths.map((path) => `./${path}`)) };
        const { code, stdout, stderr } = await (0, run_js_1.tryGit)(['check-ignore', '--no-index', '--stdin', '-z'], how);
        if (code !== 0 && code !== 1)
            throw new Error(`git check-ignore failed: ${stderr}`);
        return (0, run_js_1.fieldsOf)(stdout).map((path) => path.slice(2));
    }
    finally {
        (0, node_fs_1.rmSync)(cwd, { recursive: true, force: true });
    }
}
