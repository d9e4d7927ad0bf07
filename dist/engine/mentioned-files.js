"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mentionedFiles = mentionedFiles;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const MENTION = /(?<![\w@.])@(?:"([^"\n]+)"|([^\s"`]+))/g;
const AFTER_NAME = /#L\d.*$|[，。；：、）].*$|[.,;:!?)\]']+$/;
const MOST_MENTIONS = 50;
function mentionedFiles({ prompt, folder }) {
    const mentions = [...prompt.matchAll(MENTION)].slice(0, MOST_MENTIONS);
    const names = mentions.map(([, inQuotes, bare = '']) => inQuotes ?? bare.replace(AFTER_NAME, ''));
    const files = [...new Set(names)].filter((name) => name && exists(folder, name));
    if (files.length === 0)
        return [];
    return [`Read these files that the task names, unless you still have their text: ${(0, text_js_1.firstFew)(files, 10).join(', ')}`];
}
function exists(folder, name) {
    try {
        return Boolean((0, node_fs_1.statSync)((0, node_path_1.resolve)(folder, name.replace(/^~(?=\/)/, (0, node_os_1.homedir)()))));
    }
    catch {
        return false;
    }
}
