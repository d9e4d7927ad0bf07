"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isPlaceholder = isPlaceholder;
exports.removePlaceholders = removePlaceholders;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("./locate.js");
function isPlaceholder(path, stat) {
    const isGuarded = /(?:^|\/)(?:\.[^/]+|\.claude\/.+|HEAD|objects|refs|hooks|config)$/.test(path);
    return isGuarded && stat?.isFile() === true && stat.size === 0 && (stat.mode & 0o222) === 0;
}
function removePlaceholders(folder) {
    const names = [...(0, locate_js_1.namesIn)(folder), ...(0, locate_js_1.namesIn)((0, node_path_1.join)(folder, '.claude')).map((name) => `.claude/${name}`)];
    for (const name of names) {
        if (isPlaceholder(name, (0, node_fs_1.lstatSync)((0, node_path_1.join)(folder, name), { throwIfNoEntry: false })))
            (0, node_fs_1.rmSync)((0, node_path_1.join)(folder, name), { force: true });
    }
}
