"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.spareFile = spareFile;
exports.idsWithSpares = idsWithSpares;
exports.keepSpare = keepSpare;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("./files.js");
const locate_js_1 = require("./locate.js");
const vault_js_1 = require("./vault.js");
function spareFile(place) {
    const { dir, repository } = (0, vault_js_1.vaultOf)(place);
    return repository && (0, node_path_1.join)(dir, `spare-${encodeURIComponent((0, node_path_1.relative)(repository.top, place.folder)).slice(-200)}.md`);
}
function idsWithSpares(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    return repository ? (0, locate_js_1.namesIn)((0, vault_js_1.vaultsOf)(repository)).filter((id) => (0, node_fs_1.existsSync)(spareFile({ id, folder }) ?? '')) : [];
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
