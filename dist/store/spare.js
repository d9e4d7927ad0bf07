"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.spareFile = spareFile;
exports.idsWithSpares = idsWithSpares;
exports.keepSpare = keepSpare;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const spareName = ({ top }, folder) => `spare-${encodeURIComponent((0, node_path_1.relative)(top, folder)).slice(-200)}.md`;
function spareFile(place) {
    const { dir, repository } = (0, private_folder_js_1.privateFolderOf)(place);
    return repository && (0, node_path_1.join)(dir, spareName(repository, place.folder));
}
function idsWithSpares(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (!repository)
        return [];
    const [vaults, name] = [(0, private_folder_js_1.privateRootOf)(repository), spareName(repository, folder)];
    return (0, locate_js_1.namesIn)(vaults).filter((id) => (0, node_fs_1.existsSync)((0, node_path_1.join)(vaults, id, name)));
}
function keepSpare(place, state) {
    const file = spareFile(place);
    if (!file)
        return;
    try {
        (0, files_js_1.removeFile)(file);
        (0, node_fs_1.writeFileSync)(file, state);
    }
    catch {
    }
}
