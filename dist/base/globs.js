"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.matchFiles = matchFiles;
exports.sizeOf = sizeOf;
exports.hashFile = hashFile;
exports.findBuildFiles = findBuildFiles;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const tinyglobby_1 = require("tinyglobby");
const NEVER = ['**/.git/**', '**/node_modules/**', '**/__pycache__/**', '**/.DS_Store'];
const OWN = /(^|\/)\.claude\/ralph(\/|-loop)/;
function matchFiles(folder, glob) {
    const slashed = ((0, node_path_1.isAbsolute)(glob) ? (0, node_path_1.relative)(folder, glob) : glob).replaceAll('\\', '/');
    const parts = slashed.split('/');
    const split = parts.findLastIndex((_, at) => (0, node_fs_1.existsSync)((0, node_path_1.resolve)(folder, parts.slice(0, at + 1).join('/')))) + 1;
    const known = (0, node_path_1.resolve)(folder, parts.slice(0, split).join('/'));
    const pattern = parts.slice(split).join('/') || '**';
    const itself = split === parts.length ? [''] : [];
    const found = (0, node_fs_1.statSync)(known).isDirectory() ? (0, tinyglobby_1.globSync)(pattern, { cwd: known, dot: true, ignore: NEVER }) : itself;
    return found
        .map((file) => (0, node_path_1.relative)(folder, (0, node_path_1.resolve)(known, file)).replaceAll('\\', '/'))
        .filter((file) => !OWN.test(file))
        .sort();
}
function sizeOf(folder, file) {
    try {
        return (0, node_fs_1.statSync)((0, node_path_1.resolve)(folder, file)).size;
    }
    catch {
        return undefined;
    }
}
function hashFile(folder, file) {
    const path = (0, node_path_1.resolve)(folder, file);
    if (sizeOf(folder, file) === undefined || !(0, node_fs_1.statSync)(path).isFile())
        return undefined;
    const hash = (0, node_crypto_1.createHash)('sha256').update((0, node_fs_1.lstatSync)(path).isSymbolicLink() ? (0, node_fs_1.readlinkSync)(path) : '');
    const [descriptor, buffer] = [(0, node_fs_1.openSync)(path, 'r'), Buffer.allocUnsafe(2 ** 16)];
    try {
        for (let read = (0, node_fs_1.readSync)(descriptor, buffer); read > 0; read = (0, node_fs_1.readSync)(descriptor, buffer)) {
            hash.update(buffer.subarray(0, read));
        }
    }
    finally {
        (0, node_fs_1.closeSync)(descriptor);
    }
    return hash.digest('hex');
}
const DEEPEST = 9;
async function findBuildFiles(folder, patterns) {
    const { glob } = await import('tinyglobby');
    const inAnyModule = patterns.map((pattern) => `**/${pattern}`);
    const ignore = ['**/node_modules', '**/src/{main,test}'];
    const found = await glob(inAnyModule, { cwd: folder, absolute: true, deep: DEEPEST, ignore });
    return found.sort();
}
