"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scratchFileOf = exports.withoutBorrowing = void 0;
exports.shadowOf = shadowOf;
exports.createShadow = createShadow;
exports.writingToRepository = writingToRepository;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const private_folder_js_1 = require("../base/private-folder.js");
const ignore_js_1 = require("./ignore.js");
const BULK = ['node_modules/', '.venv/', 'venv/', 'target/'];
const NEVER_HELD = ['**/.claude/worktrees/', '__pycache__/'];
const OFF = ['bare', 'autocrlf', 'fsmonitor', 'splitIndex', 'sparseCheckout', 'ignoreStat', 'quotePath'];
const CORE = `[core]
repositoryformatversion = 1
filemode = ${platform_js_1.platform.hasFileModes}
hooksPath = /dev/null
${OFF.map((key) => `${key} = false\n`).join('')}`;
function shadowOf(place) {
    const home = (0, private_folder_js_1.privateFolderOf)(place);
    const dir = (0, node_path_1.join)(home.dir, 'git');
    if (!home.repository && ((0, locate_js_1.textOf)((0, node_path_1.join)(dir, 'config')) !== CORE || (0, node_fs_1.existsSync)((0, node_path_1.join)(dir, 'commondir'))))
        throw new errors_js_1.Refusal(`The snapshots of loop ${place.id} are gone, or were not made here.`);
    const own = workerRepositoryOf(place) ?? home.repository;
    const [cwd, repository] = [own?.top ?? place.folder, own ?? (0, locate_js_1.repositoryOf)(place.folder)];
    const index = (0, node_path_1.join)(dir, place.worker ? `index-${place.worker.number}` : 'index');
    const borrowed = repository && JSON.stringify((0, node_path_1.join)(repository.commonDir, 'objects'));
    const env = { GIT_DIR: dir, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: index, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed };
    if ((0, node_fs_1.existsSync)(dir))
        (0, node_fs_1.mkdirSync)((0, node_path_1.join)(dir, 'objects'), { recursive: true });
    return { cwd, env: { ...env, GIT_OBJECT_DIRECTORY: undefined }, repository };
}
function workerRepositoryOf({ folder, worker }) {
    if (!worker)
        return undefined;
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (repository?.top === (0, node_path_1.resolve)(worker.home, worker.top))
        return repository;
    throw new errors_js_1.Refusal(`The worktree of worker ${worker.number} is gone. A resume makes it anew.`);
}
function createShadow(place) {
    const { dir: home, repository } = (0, private_folder_js_1.privateFolderOf)(place);
    const dir = (0, node_path_1.join)(home, 'git');
    const configOfRepository = (0, node_path_1.relative)(dir, (0, node_path_1.join)(repository?.commonDir ?? '', 'config')).replaceAll('\\', '/');
    const sha256 = repository && /objectformat\s*=\s*sha256/i.test((0, locate_js_1.textOf)((0, node_path_1.join)(repository.commonDir, 'config')));
    const files = {
        HEAD: 'ref: refs/heads/none\n',
        config: [
            repository ? `[include]\npath = ${JSON.stringify(configOfRepository)}\n` : '',
            CORE,
            sha256 ? '[extensions]\nobjectformat = sha256\n' : '',
        ].join(''),
        'info/attributes': '* -text -filter -ident -working-tree-encoding\n',
        'info/exclude': [...ignore_js_1.OWN_FILES, ...NEVER_HELD, ...(repository ? [] : BULK), ''].join('\n'),
        'refs/heads/.keep': '',
    };
    for (const [name, text] of Object.entries(files)) {
        (0, node_fs_1.mkdirSync)((0, node_path_1.join)(dir, name, '..'), { recursive: true });
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(dir, name), text);
    }
}
function writingToRepository(shadow) {
    const objects = shadow.repository && (0, node_path_1.join)(shadow.repository.commonDir, 'objects');
    return { ...shadow, env: { ...shadow.env, GIT_OBJECT_DIRECTORY: objects } };
}
const withoutBorrowing = (shadow) => ({
    ...shadow,
    env: { ...shadow.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined },
});
exports.withoutBorrowing = withoutBorrowing;
let scratchFiles = 0;
const scratchFileOf = ({ env }) => (0, node_path_1.join)(env.GIT_DIR, `scratch.${process.pid}.${scratchFiles++}`);
exports.scratchFileOf = scratchFileOf;
