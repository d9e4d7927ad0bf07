"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NO_HOOKS = void 0;
exports.shadowOf = shadowOf;
exports.createShadow = createShadow;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../store/locate.js");
const ignore_js_1 = require("./ignore.js");
exports.NO_HOOKS = ['-c', 'core.hooksPath=/dev/null'];
const BULK = ['node_modules/', '.venv/', 'venv/', '__pycache__/', 'target/'];
function shadowOf(place) {
    const dir = (0, locate_js_1.recordsOf)(place, 'git');
    const cwd = (0, node_path_1.resolve)(place.folder, (0, locate_js_1.textOf)((0, node_path_1.join)(dir, 'top')));
    const repository = (0, locate_js_1.repositoryOf)(place.folder);
    const objects = repository && !(0, node_fs_1.existsSync)((0, node_path_1.join)(dir, 'objects')) ? (0, node_path_1.join)(repository.commonDir, 'objects') : undefined;
    const env = { GIT_DIR: dir, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: (0, node_path_1.join)(dir, 'index'), GIT_OBJECT_DIRECTORY: objects };
    return { cwd, env, repository, shared: objects !== undefined };
}
function createShadow(place, share) {
    const dir = (0, locate_js_1.recordsOf)(place, 'git');
    const repository = (0, locate_js_1.repositoryOf)(place.folder);
    const fromHere = (from, name) => (0, node_path_1.relative)(from, (0, node_path_1.join)(repository?.commonDir ?? '', name)).replaceAll('\\', '/');
    const sha256 = repository && /objectformat\s*=\s*sha256/i.test((0, locate_js_1.textOf)((0, node_path_1.join)(repository.commonDir, 'config')));
    const config = [
        repository ? `[include]\npath = ${JSON.stringify(fromHere(dir, 'config'))}` : '',
        `[core]\nrepositoryformatversion = 1\nbare = false\nfilemode = ${process.platform !== 'win32'}\nhooksPath = /dev/null`,
        ...['autocrlf', 'fsmonitor', 'splitIndex', 'sparseCheckout', 'ignoreStat', 'quotePath'].map((key) => `${key} = false`),
        sha256 ? '[extensions]\nobjectformat = sha256' : '',
    ];
    const files = {
        top: (0, node_path_1.relative)(place.folder, repository?.top ?? place.folder),
        HEAD: 'ref: refs/heads/none\n',
        config: `${config.join('\n')}\n`,
        'info/attributes': '* -text -filter -ident -working-tree-encoding\n',
        'info/exclude': [...ignore_js_1.OWN_FILES, '**/.claude/worktrees/', ...(repository ? [] : BULK), ''].join('\n'),
        'refs/heads/.keep': '',
        ...(!(repository && share) && {
            'objects/info/alternates': repository ? fromHere((0, node_path_1.join)(dir, 'objects'), 'objects') : '',
        }),
    };
    for (const [name, text] of Object.entries(files)) {
        (0, node_fs_1.mkdirSync)((0, node_path_1.join)(dir, name, '..'), { recursive: true });
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(dir, name), text);
    }
}
