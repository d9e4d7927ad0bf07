"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openLoops = void 0;
exports.listLoops = listLoops;
exports.registerFolder = registerFolder;
exports.newId = newId;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const loop_js_1 = require("../loop/loop.js");
const spare_js_1 = require("./spare.js");
const state_js_1 = require("./state.js");
const ID = /^[a-z0-9]{8}$/;
function listLoops(from, { all = false } = {}) {
    const catalogue = { loops: [], damaged: [] };
    const add = (place, read) => {
        try {
            const stored = read();
            if (stored && (all || (0, loop_js_1.isOpen)(stored.loop)))
                catalogue.loops.push({ ...stored, loop: (0, state_js_1.asItStands)(stored.loop) });
        }
        catch (error) {
            if (error instanceof state_js_1.DamagedState)
                catalogue.damaged.push({ ...place, problem: error.message });
            else if (!(error instanceof state_js_1.MissingState))
                throw error;
        }
    };
    for (const folder of (0, locate_js_1.foldersSeenFrom)(from)) {
        const live = new Map((0, locate_js_1.stateFilesIn)(folder).map((name) => [idOf(name), (0, node_path_1.join)(folder, '.claude', name)]));
        for (const [id, file] of live)
            add({ id, folder }, () => (0, state_js_1.readStateFile)(file, { id, folder }));
        const known = new Set(all ? [...(0, locate_js_1.namesIn)((0, locate_js_1.recordsRoot)(folder)), ...(0, spare_js_1.idsWithSpares)(folder)] : []);
        const ended = [...known].filter((id) => ID.test(id) && !live.has(id));
        for (const id of ended)
            add({ id, folder }, () => (0, state_js_1.readStored)({ id, folder }));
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
    const [list, entry] = [(0, node_path_1.join)((0, locate_js_1.registryOf)(repository), 'folders'), (0, node_path_1.relative)(repository.commonDir, folder)];
    if (!(0, locate_js_1.textOf)(list).split('\n').includes(entry))
        (0, files_js_1.appendLines)(list, [entry]);
}
async function newId() {
    const { customAlphabet } = await import('nanoid');
    return customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 8)();
}
const startOf = (loop) => Date.parse(loop.started_at) || 0;
const idOf = (name) => name.replace(/^ralph-loop[-.]?|\.?local\.md$/g, '') || 'legacy';
