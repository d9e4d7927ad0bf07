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
exports.bringIgnored = bringIgnored;
const fs = __importStar(require("node:fs"));
const node_path_1 = require("node:path");
const MOST = { bytes: 300 * 2 ** 20, files: 20_000 };
const PACKAGES = /^(?:vendor|Pods|bower_components|\.yarn|\.bundle|__pypackages__)$/;
const NOT_NEEDED = /^(?:\.git|\.claude|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.vite.*|\.turbo|\.tox|\.nox)$/;
function bringIgnored(paths, project, copy) {
    const brought = { linked: [], leftOut: [] };
    const inCopy = (file) => (0, node_path_1.join)(copy, (0, node_path_1.relative)(project, file));
    let room = { ...MOST };
    function copyLink(file) {
        const target = (0, node_path_1.resolve)((0, node_path_1.dirname)(file), fs.readlinkSync(file));
        const isInside = !(0, node_path_1.relative)(project, target).startsWith('..');
        fs.symlinkSync(isInside ? inCopy(target) : target, inCopy(file), 'junction');
    }
    function linkPackages(folder) {
        fs.mkdirSync(inCopy(folder), { recursive: true });
        for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
            const file = (0, node_path_1.join)(folder, entry.name);
            if (NOT_NEEDED.test(entry.name) || exists(inCopy(file)))
                continue;
            if (entry.isSymbolicLink())
                copyLink(file);
            else if (!entry.isDirectory())
                fs.copyFileSync(file, inCopy(file));
            else if (entry.name.startsWith('@'))
                linkPackages(file);
            else
                fs.symlinkSync(file, inCopy(file), 'junction');
        }
    }
    function gather(file, files) {
        const stat = fs.lstatSync(file, { throwIfNoEntry: false });
        if (!stat || NOT_NEEDED.test((0, node_path_1.basename)(file)) || room.bytes < 0 || room.files < 0)
            return;
        if (!stat.isDirectory() && exists(inCopy(file)))
            return;
        fs.mkdirSync((0, node_path_1.dirname)(inCopy(file)), { recursive: true });
        if (stat.isSymbolicLink())
            copyLink(file);
        else if (stat.isFile()) {
            files.push([file, stat]);
            room = { bytes: room.bytes - stat.size, files: room.files - 1 };
        }
        else if (stat.isDirectory())
            gatherFolder(file, files);
    }
    function gatherFolder(folder, files) {
        if ((0, node_path_1.basename)(folder) === 'node_modules')
            linkPackages(folder);
        else if (holdsPackages(folder) && !exists(inCopy(folder))) {
            fs.symlinkSync(folder, inCopy(folder), 'junction');
            brought.linked.push(folder);
        }
        else {
            fs.mkdirSync(inCopy(folder), { recursive: true });
            for (const name of fs.readdirSync(folder))
                gather((0, node_path_1.join)(folder, name), files);
        }
    }
    for (const path of paths.filter((each) => !/(?:^|\/)\.claude\//.test(each))) {
        const [roomBefore, files] = [room, []];
        try {
            gather((0, node_path_1.resolve)(project, path), files);
            if (room.bytes < 0 || room.files < 0)
                throw new RangeError('There is no room.');
            for (const [file, { atime, mtime }] of files) {
                fs.copyFileSync(file, inCopy(file), fs.constants.COPYFILE_FICLONE);
                fs.utimesSync(inCopy(file), atime, mtime);
            }
        }
        catch {
            brought.leftOut.push(path);
            room = roomBefore;
        }
    }
    return brought;
}
const exists = (file) => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
const holdsPackages = (folder) => PACKAGES.test((0, node_path_1.basename)(folder)) || ['pyvenv.cfg', 'conda-meta'].some((mark) => exists((0, node_path_1.join)(folder, mark)));
