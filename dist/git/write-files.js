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
exports.applyChanges = applyChanges;
const fs = __importStar(require("node:fs"));
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const manifest_js_1 = require("./manifest.js");
const objects_js_1 = require("./objects.js");
const paths_js_1 = require("./paths.js");
const restore_plan_js_1 = require("./restore-plan.js");
const shadow_js_1 = require("./shadow.js");
async function applyChanges(shadow, plan, target) {
    const { cwd } = shadow;
    const overtaken = [];
    const unlessEdited = (change, apply) => {
        if (stampOf((0, restore_plan_js_1.fileAt)(cwd, change.path)) === stampOf(plan.seen.get(change.path)))
            apply();
        else
            overtaken.push(change);
    };
    const deletions = plan.changes.filter(({ status }) => status === 'D');
    const writes = plan.changes.filter(({ status }) => status !== 'D');
    for (const change of deletions)
        unlessEdited(change, () => fs.unlinkSync((0, paths_js_1.onDisk)(cwd, change.path)));
    removeEmptyFolders(cwd, [...plan.deleted, ...deletions.map(({ path }) => path)], writes);
    const [scratch, modes] = [(0, shadow_js_1.scratchFileOf)(shadow), (0, manifest_js_1.modesIn)(target)];
    const blobs = writes.map(({ blob }) => blob);
    let written = 0;
    try {
        (0, files_js_1.removeFile)(scratch);
        for await (const { bytes, last } of (0, objects_js_1.streamBlobs)(shadow, blobs)) {
            fs.appendFileSync(scratch, bytes, { mode: 0o600 });
            if (!last)
                continue;
            const change = writes[written++];
            unlessEdited(change, () => install(cwd, change, scratch, modes));
            (0, files_js_1.removeFile)(scratch);
        }
    }
    finally {
        (0, files_js_1.removeFile)(scratch);
    }
    return overtaken;
}
const stampOf = (stat) => `${stat?.ino} ${stat?.size} ${stat?.mtimeMs}`;
function install(top, change, scratch, modes) {
    const { path } = change;
    for (const folder of (0, paths_js_1.parentsOf)(path))
        if (!(0, paths_js_1.statOf)(top, folder)?.isDirectory())
            fs.mkdirSync((0, paths_js_1.onDisk)(top, folder), modes(folder, true) | 0o700);
    const present = (0, paths_js_1.statOf)(top, path);
    if (present?.isDirectory())
        removeFolders(top, path);
    const mode = permissionsFor(change, present, modes);
    const link = change.mode === '120000' ? fs.readFileSync(scratch) : undefined;
    const putFrom = (file) => {
        if (link) {
            fs.rmSync(file, { force: true });
            fs.symlinkSync(link, file);
        }
        else
            fs.chmodSync(file, mode);
        (0, files_js_1.renameWhenFree)(file, (0, paths_js_1.onDisk)(top, path));
    };
    try {
        putFrom(scratch);
    }
    catch (error) {
        if ((0, errors_js_1.codeOf)(error) !== 'EXDEV')
            throw error;
        const beside = (0, paths_js_1.onDisk)(top, node_path_1.posix.join(node_path_1.posix.dirname(path), '.ralph-restore.tmp'));
        try {
            fs.rmSync(beside, { force: true });
            if (!link)
                fs.copyFileSync(scratch, beside);
            putFrom(beside);
        }
        finally {
            fs.rmSync(beside, { force: true });
        }
    }
}
function permissionsFor({ path, mode }, present, modes) {
    const runs = mode === '100755';
    const then = modes(path, runs);
    if (!present?.isFile())
        return then;
    const now = (present.mode & 0o666) | (runs ? (present.mode & 0o444) >> 2 : 0);
    return then & now;
}
function removeEmptyFolders(top, deleted, writes) {
    const needed = new Set(writes.flatMap(({ path }) => (0, paths_js_1.parentsOf)(path)));
    const folders = [...new Set(deleted.flatMap(paths_js_1.parentsOf))].filter((folder) => !needed.has(folder));
    for (const folder of folders.sort().reverse()) {
        if (!(0, paths_js_1.statOf)(top, folder)?.isDirectory() || (0, paths_js_1.obstacleAbove)(top, folder))
            continue;
        try {
            fs.rmdirSync((0, paths_js_1.onDisk)(top, folder));
        }
        catch {
        }
    }
}
function removeFolders(top, path) {
    for (const name of fs.readdirSync((0, paths_js_1.onDisk)(top, path), 'latin1'))
        removeFolders(top, `${path}/${name}`);
    fs.rmdirSync((0, paths_js_1.onDisk)(top, path));
}
