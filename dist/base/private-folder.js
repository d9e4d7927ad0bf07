"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hiddenFolderOf = exports.stateFolder = exports.ignoredCopiesOf = void 0;
exports.privateRootsOf = privateRootsOf;
exports.createPrivateFolder = createPrivateFolder;
exports.makePrivate = makePrivate;
exports.privateFolderOf = privateFolderOf;
exports.workerFolderOf = workerFolderOf;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("./locate.js");
function privateRootsOf(repository) {
    const gitFolders = repository ? new Set([repository.commonDir, repository.gitDir]) : [];
    return [...gitFolders].map((folder) => (0, node_path_1.join)(folder, 'ralph', 'loops'));
}
function createPrivateFolder({ id, folder }) {
    const [root] = privateRootsOf((0, locate_js_1.repositoryOf)(folder));
    if (root)
        makePrivate((0, node_path_1.join)(root, id));
}
function makePrivate(folder) {
    (0, node_fs_1.mkdirSync)(folder, { recursive: true });
    (0, node_fs_1.chmodSync)(folder, 0o700);
}
function privateFolderOf(place) {
    for (const repository of (0, locate_js_1.repositoriesAround)((0, locate_js_1.homeOf)(place).folder)) {
        const dir = privateRootsOf(repository)
            .map((root) => (0, node_path_1.join)(root, place.id))
            .find(node_fs_1.existsSync);
        if (dir)
            return { dir, repository };
    }
    return { dir: (0, locate_js_1.recordsOf)(place) };
}
function workerFolderOf(place) {
    const { dir } = privateFolderOf(place);
    return place.worker ? (0, node_path_1.join)(dir, 'workers', String(place.worker.number)) : dir;
}
const ignoredCopiesOf = (place) => (0, node_path_1.join)(privateFolderOf(place).dir, 'ignored');
exports.ignoredCopiesOf = ignoredCopiesOf;
const stateFolder = () => (0, node_path_1.join)(process.env.XDG_STATE_HOME || (0, node_path_1.join)((0, node_os_1.homedir)(), '.local', 'state'), 'ralph');
exports.stateFolder = stateFolder;
const hiddenFolderOf = ({ id }) => (0, node_path_1.join)((0, exports.stateFolder)(), 'hidden', id);
exports.hiddenFolderOf = hiddenFolderOf;
