"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.privateRootOf = void 0;
exports.createPrivateFolder = createPrivateFolder;
exports.privateFolderOf = privateFolderOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("./locate.js");
const privateRootOf = ({ gitDir }) => (0, node_path_1.join)(gitDir, 'ralph', 'loops');
exports.privateRootOf = privateRootOf;
function createPrivateFolder({ id, folder }) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (repository)
        (0, node_fs_1.mkdirSync)((0, node_path_1.join)((0, exports.privateRootOf)(repository), id), { recursive: true });
}
function privateFolderOf(place) {
    const vaults = (0, locate_js_1.repositoriesAround)(place.folder).map((repository) => ({
        dir: (0, node_path_1.join)((0, exports.privateRootOf)(repository), place.id),
        repository,
    }));
    return vaults.find(({ dir }) => (0, node_fs_1.existsSync)(dir)) ?? { dir: (0, locate_js_1.recordsOf)(place) };
}
