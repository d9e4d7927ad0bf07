"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openLoops = void 0;
exports.listLoops = listLoops;
exports.registerFolder = registerFolder;
exports.newId = newId;
exports.bindSession = bindSession;
exports.loopOfSession = loopOfSession;
exports.unbindSession = unbindSession;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const loop_js_1 = require("../loop/loop.js");
const checked_json_js_1 = require("./checked-json.js");
const list_js_1 = require("./migrations/list.js");
const read_js_1 = require("./read.js");
const record_js_1 = require("./record.js");
const ID = /^[a-z0-9]{8}$/;
function listLoops(from, { all = false } = {}) {
    const catalogue = { loops: [], damaged: [] };
    const folders = (0, locate_js_1.foldersSeenFrom)(from);
    const live = folders.flatMap(liveIn).filter((place) => !isCopy(place));
    for (const { id, folder, path } of all ? [...live, ...endedBeside(live, folders, from)] : live) {
        try {
            const stored = (0, read_js_1.readStored)({ id, folder }, path);
            if (all || (0, loop_js_1.isOpen)(stored.loop))
                catalogue.loops.push({ ...stored, loop: (0, read_js_1.asItStands)(stored.loop) });
        }
        catch (error) {
            if (error instanceof read_js_1.DamagedState)
                catalogue.damaged.push({ id, folder, problem: error.message });
            else if (!(error instanceof read_js_1.MissingState))
                throw error;
        }
    }
    catalogue.loops.sort((a, b) => startOf(b.loop) - startOf(a.loop));
    return catalogue;
}
const openLoops = (from) => listLoops(from).loops.map(({ loop }) => loop);
exports.openLoops = openLoops;
function registerFolder(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (!repository)
        return;
    const list = (0, node_path_1.join)((0, locate_js_1.registryOf)(repository), 'folders');
    const entry = (0, node_path_1.relative)(repository.commonDir, folder);
    if (!(0, locate_js_1.textOf)(list).split('\n').includes(entry))
        (0, files_js_1.appendLines)(list, [entry]);
}
async function newId() {
    const { customAlphabet } = await import('nanoid');
    return customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 8)();
}
function liveIn(folder) {
    return (0, locate_js_1.stateFilesIn)(folder).map((name) => {
        const id = name.replace(/^ralph-loop[-.]?|\.?local\.md$/g, '') || 'legacy';
        return {
            id,
            folder,
            path: id === 'legacy' || name !== `ralph-loop-${id}.local.md` ? (0, node_path_1.join)(folder, '.claude', name) : undefined,
        };
    });
}
function isCopy(place) {
    const folder = recordedFolder((0, private_folder_js_1.privateFolderOf)(place).dir, place.folder);
    if (!folder || (0, node_fs_1.realpathSync)(folder) === (0, node_fs_1.realpathSync)(place.folder))
        return false;
    const original = { id: place.id, folder };
    return (0, node_fs_1.existsSync)((0, locate_js_1.liveFile)(original)) || (0, node_fs_1.existsSync)((0, read_js_1.endedFile)(original));
}
function endedBeside(live, folders, from) {
    const withRecords = folders.flatMap((folder) => (0, locate_js_1.namesIn)((0, locate_js_1.recordsRoot)(folder)).map((id) => ({ id, folder })));
    const seen = new Set(live.map(({ id }) => id));
    const takeOnce = ({ id }) => {
        if (!ID.test(id) || seen.has(id))
            return false;
        seen.add(id);
        return true;
    };
    const originals = folders.length > 1 ? withRecords.filter((place) => !isCopy(place)) : withRecords;
    const visible = originals.filter(takeOnce);
    return [...visible, ...onlyInGit(folders, from, seen).filter(takeOnce)];
}
function onlyInGit(folders, from, seen) {
    const roots = new Set(folders.flatMap((folder) => (0, private_folder_js_1.privateRootsOf)((0, locate_js_1.repositoryOf)(folder))));
    const unseen = [...roots].flatMap((root) => (0, locate_js_1.namesIn)(root).map((id) => ({ id, dir: (0, node_path_1.join)(root, id) })));
    return unseen
        .filter(({ id }) => !seen.has(id))
        .flatMap(({ id, dir }) => {
        const folder = recordedFolder(dir, from);
        if (folder)
            return [{ id, folder }];
        return folders.map((each) => ({ id, folder: each })).filter(list_js_1.migrations.version1().hasOldCopy);
    });
}
function recordedFolder(dir, from) {
    try {
        const folder = (0, record_js_1.readRecord)(dir)?.loop.folder;
        return folder && ((0, node_fs_1.existsSync)(folder) ? folder : from);
    }
    catch (error) {
        if (error instanceof checked_json_js_1.DamagedFile)
            return from;
        throw error;
    }
}
const startOf = (loop) => Date.parse(loop.started_at) || 0;
function bindSession({ id, folder }, session) {
    const file = (0, locate_js_1.sessionFiles)(folder, session)[0];
    (0, files_js_1.writeAtomically)(file, JSON.stringify({ id, folder: (0, node_path_1.relative)((0, node_path_1.dirname)(file), folder) }));
}
function loopOfSession(folder, session) {
    for (const file of (0, locate_js_1.sessionFiles)(folder, session)) {
        const text = (0, locate_js_1.textOf)(file);
        if (!text)
            continue;
        const place = JSON.parse(text);
        return { id: place.id, folder: (0, node_path_1.resolve)((0, node_path_1.dirname)(file), place.folder) };
    }
    return undefined;
}
function unbindSession(folder, session) {
    for (const file of (0, locate_js_1.sessionFiles)(folder, session))
        (0, files_js_1.removeFile)(file);
}
