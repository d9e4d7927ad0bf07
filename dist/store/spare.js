"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.spareFile = spareFile;
exports.idsWithSpares = idsWithSpares;
exports.keepSpare = keepSpare;
exports.dropSpare = dropSpare;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("./files.js");
const locate_js_1 = require("./locate.js");
function spareFile(place) {
    const repository = (0, locate_js_1.repositoryOf)(place.folder);
    if (!repository)
        return undefined;
    const folder = encodeURIComponent((0, node_path_1.relative)(repository.top, place.folder)).slice(-200);
    return (0, locate_js_1.vaultOf)(repository, place.id, `spare-${folder}.md`);
}
function idsWithSpares(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    return repository ? (0, locate_js_1.namesIn)((0, locate_js_1.vaultOf)(repository)).filter((id) => (0, node_fs_1.existsSync)(spareFile({ id, folder }) ?? '')) : [];
}
function keepSpare(place, state) {
    const file = spareFile(place);
    if (!file)
        return;
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(file), { recursive: true });
    (0, files_js_1.removeFile)(file);
    (0, node_fs_1.writeFileSync)(file, state);
}
function dropSpare(place) {
    const file = spareFile(place);
    if (file)
        (0, files_js_1.removeFile)(file);
}
