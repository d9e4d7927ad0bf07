"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.relocatedTarget = exports.mayNamePaths = void 0;
exports.relocator = relocator;
exports.relocatedText = relocatedText;
exports.relocatedVariables = relocatedVariables;
exports.relocatePlugAndPlay = relocatePlugAndPlay;
const node_buffer_1 = require("node:buffer");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const PATH_START = String.raw `(?<=^|[^\w./-]|:///?|\s-[A-Z])`;
const NAMES_PATHS = [
    /[\\/](?:\.?bin|Scripts|CMakeFiles)[\\/][^\\/]+$/,
    /\.(?:pth|egg-link|cmake|make|ninja)$/,
    /[\\/](?:__editable__[^\\/]*\.py|direct_url\.json|pyvenv\.cfg|CMakeCache\.txt|Makefile|link\.txt|\.env[^\\/]*)$/,
];
const LARGEST_REWRITTEN = 2 ** 22;
function relocator(moves) {
    const targets = new Map(moves.map(({ from, to }) => [from, to]));
    const longestFirst = [...targets.keys()].sort((a, b) => b.length - a.length);
    const escaped = longestFirst.map((from) => from.replace(/[^\w/]/g, '\\$&'));
    const paths = new RegExp(`${PATH_START}(?:${escaped.join('|')})(?![\\w.-])`, 'g');
    return (text) => text.replace(paths, (from) => targets.get(from));
}
const mayNamePaths = (file, size) => size <= LARGEST_REWRITTEN && NAMES_PATHS.some((pattern) => pattern.test(file));
exports.mayNamePaths = mayNamePaths;
function relocatedText(file, relocate) {
    const bytes = (0, node_fs_1.readFileSync)(file);
    if (bytes.includes(0) || !(0, node_buffer_1.isUtf8)(bytes))
        return undefined;
    const text = bytes.toString();
    const relocated = relocate(text);
    return relocated === text ? undefined : relocated;
}
const relocatedTarget = (link, relocate) => relocate((0, node_path_1.resolve)((0, node_path_1.dirname)(link), (0, node_fs_1.readlinkSync)(link)));
exports.relocatedTarget = relocatedTarget;
function relocatedVariables(env, relocate) {
    const ifPresent = (folder) => ((0, node_fs_1.existsSync)(relocate(folder)) ? relocate(folder) : folder);
    const changed = {};
    for (const [name, value = ''] of Object.entries(env)) {
        const relocated = /^path$/i.test(name) ? value.split(node_path_1.delimiter).map(ifPresent).join(node_path_1.delimiter) : relocate(value);
        if (relocated !== value)
            changed[name] = relocated;
    }
    return changed;
}
function relocatePlugAndPlay(files, project) {
    for (const file of files.filter((each) => /^\.pnp\.(?:c?js|data\.json)$/.test((0, node_path_1.basename)(each)))) {
        const copied = (0, node_path_1.join)(project.to, (0, node_path_1.relative)(project.from, file));
        if (!(0, node_fs_1.existsSync)(copied))
            continue;
        const folders = { from: (0, node_path_1.dirname)(file), to: (0, node_path_1.dirname)(copied) };
        const text = (0, locate_js_1.textOf)(copied).replace(/(?<="packageLocation": ")[^"]+/g, (way) => wayFromCopy(way, folders, project));
        (0, node_fs_1.writeFileSync)(copied, text);
    }
}
function wayFromCopy(way, folders, project) {
    const [, base = '.', name, count = '0', rest = way] = /^(.*)\/(__virtual__\/[^/]+)\/(\d+)\/(.*)$/.exec(way) ?? [];
    const target = (0, node_path_1.resolve)(folders.from, base, '../'.repeat(Number(count)), rest);
    if ((0, files_js_1.isWithin)(project.from, target))
        return way;
    const parts = (0, node_path_1.relative)((0, node_path_1.resolve)(folders.to, base), target).split(node_path_1.sep);
    if (!name)
        return `${parts.join('/')}/`;
    const down = parts.filter((part) => part !== '..');
    return `${base}/${name}/${parts.length - down.length}/${down.join('/')}/`;
}
