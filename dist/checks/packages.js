"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.holdsPackages = void 0;
exports.bringPackages = bringPackages;
const fs = __importStar(require("node:fs"));
const node_path_1 = require("node:path");
const promises_1 = require("node:timers/promises");
const files_js_1 = require("../base/files.js");
const relocate_js_1 = require("./relocate.js");
const PACKAGES = /^(?:node_modules|vendor|Pods|bower_components|\.yarn|\.bundle|__pypackages__)$/;
const CACHES = /^\.(?:cache|vite.*)$/;
const SHARED_LIBRARY = { name: /\.(?:so(?:\.\d+)*|dylib)$/, bytes: 16 * 2 ** 20 };
const holdsPackages = (folder) => PACKAGES.test((0, node_path_1.basename)(folder)) || ['pyvenv.cfg', 'conda-meta'].some((mark) => fs.existsSync((0, node_path_1.join)(folder, mark)));
exports.holdsPackages = holdsPackages;
async function bringPackages({ from, to }, relocate, temporary) {
    try {
        remove(to);
        const root = { from: fs.realpathSync(from), to };
        await mirror('.', { root, relocate, stamps: temporary.borrow(root.from, to) });
        return true;
    }
    catch {
        remove(to);
        return false;
    }
}
async function mirror(folder, job) {
    const [from, to] = [(0, node_path_1.join)(job.root.from, folder), (0, node_path_1.join)(job.root.to, folder)];
    if (!statOf(to)?.isDirectory()) {
        remove(to);
        fs.mkdirSync(to, { recursive: true });
    }
    const all = fs.readdirSync(from, { withFileTypes: true });
    const entries = folder === '.' ? all.filter(({ name }) => !CACHES.test(name)) : all;
    const wanted = new Set(entries.map(({ name }) => name));
    for (const name of fs.readdirSync(to).filter((each) => !wanted.has(each)))
        remove((0, node_path_1.join)(to, name));
    for (const entry of entries) {
        const path = (0, node_path_1.join)(folder, entry.name);
        if (entry.isDirectory())
            await mirror(path, job);
        else if (entry.isSymbolicLink())
            mirrorLink(path, job);
        else if (entry.isFile())
            mirrorFile(path, job);
    }
    await (0, promises_1.setImmediate)();
}
function mirrorLink(path, { root, relocate }) {
    const [from, to] = [(0, node_path_1.join)(root.from, path), (0, node_path_1.join)(root.to, path)];
    const target = (0, node_path_1.resolve)((0, node_path_1.dirname)(from), fs.readlinkSync(from));
    const moved = (0, files_js_1.isWithin)(root.from, target) ? (0, node_path_1.join)(root.to, (0, node_path_1.relative)(root.from, target)) : relocate(target);
    if (statOf(to))
        remove(to);
    fs.symlinkSync(moved, to, 'junction');
}
function mirrorFile(path, { root, relocate, stamps }) {
    const [from, to] = [(0, node_path_1.join)(root.from, path), (0, node_path_1.join)(root.to, path)];
    const [source, present] = [statOf(from), statOf(to)];
    if (!source || (present && stamps.get(path) === stampOf(source, present)))
        return;
    stamps.delete(path);
    if (present)
        remove(to);
    const text = (0, relocate_js_1.mayNamePaths)(from, source.size) ? (0, relocate_js_1.relocatedText)(from, relocate) : undefined;
    if (text !== undefined)
        fs.writeFileSync(to, text, { mode: source.mode });
    else if (source.size > SHARED_LIBRARY.bytes && SHARED_LIBRARY.name.test(path))
        fs.symlinkSync(from, to);
    else {
        fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(to, source.atime, source.mtime);
        stamps.set(path, stampOf(source, fs.lstatSync(to)));
    }
}
const stampOf = (...files) => files.map(({ ino, size, ctimeMs }) => [ino, size, ctimeMs]).join();
const statOf = (path) => fs.lstatSync(path, { throwIfNoEntry: false });
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });
