"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.baseline = baseline;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
function baseline(name) {
    const fileOf = (place) => (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(place).dir, `${name}.json`);
    return {
        exists: (place) => (0, node_fs_1.existsSync)(fileOf(place)),
        read(place) {
            const text = (0, locate_js_1.textOf)(fileOf(place));
            if (!text)
                throw new Error(`${fileOf(place)} is missing. Resume with --${name} to start from the files as they are`);
            return JSON.parse(text);
        },
        write: (place, value) => (0, files_js_1.writeAtomically)(fileOf(place), JSON.stringify(value)),
    };
}
