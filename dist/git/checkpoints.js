"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.refOf = exports.LATEST = void 0;
exports.keepCheckpoint = keepCheckpoint;
exports.keptCheckpoints = keptCheckpoints;
exports.dropCheckpoints = dropCheckpoints;
exports.removeRefLocks = removeRefLocks;
exports.repairCheckpoints = repairCheckpoints;
exports.removeLeftovers = removeLeftovers;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const objects_js_1 = require("./objects.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
exports.LATEST = 'latest';
const refOf = ({ id }, name = '') => `refs/ralph/${id}/${name}`;
exports.refOf = refOf;
async function keepCheckpoint(place, name, tree) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { repository, shared } = shadow;
    if (!shared || !repository)
        return;
    const write = (as, object) => (0, refs_js_1.writeRef)(repository, (0, exports.refOf)(place, as), object, (0, shadow_js_1.scratchFileOf)(shadow));
    const earlier = await (0, refs_js_1.readRef)(repository, (0, exports.refOf)(place, name));
    if (earlier === tree)
        return;
    if (earlier && name !== exports.LATEST)
        await write(`${name}-was-${earlier.slice(0, 8)}`, earlier);
    await write(name, tree);
}
async function keptCheckpoints(place) {
    const listing = await listRefs(place, '%(refname:lstrip=3) %(objectname)');
    const refs = listing.map((line) => line.split(' '));
    return new Map(refs.filter(([name]) => name !== exports.LATEST));
}
async function dropCheckpoints(place, except = []) {
    removeRefLocks(place);
    const names = (await listRefs(place, '%(refname:lstrip=3)')).filter((name) => !except.includes(name));
    const input = (0, run_js_1.lineInput)(names.map((name) => `delete ${(0, exports.refOf)(place, name)}`));
    if (input)
        await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', '--stdin'], { cwd: startRepositoryOf(place)?.top ?? place.folder, input });
}
function removeRefLocks(place) {
    const repository = startRepositoryOf(place);
    if (!repository || (0, refs_js_1.hasReftable)(repository))
        return;
    const folder = (0, node_path_1.join)(repository.commonDir, (0, exports.refOf)(place));
    for (const name of (0, locate_js_1.namesIn)(folder))
        if (name.endsWith('.lock'))
            (0, files_js_1.removeFile)((0, node_path_1.join)(folder, name));
}
async function listRefs(place, format) {
    const cwd = startRepositoryOf(place)?.top;
    const listing = cwd && (await (0, run_js_1.git)(['for-each-ref', `--format=${format}`, (0, exports.refOf)(place)], { cwd }));
    return listing ? listing.split('\n') : [];
}
const startRepositoryOf = (place) => (0, private_folder_js_1.privateFolderOf)(place).repository ?? (0, locate_js_1.repositoryOf)(place.folder);
async function repairCheckpoints(place, checkpoints) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    removeLeftovers(shadow);
    removeRefLocks(place);
    if (!shadow.shared)
        return;
    const kept = await keptCheckpoints(place);
    const lacking = [...checkpoints].filter(([name]) => !kept.has(name));
    const whole = await wholeAmong(shadow, [...new Set(lacking.map(([, tree]) => tree))]);
    const creations = lacking.filter(([, tree]) => whole.has(tree));
    const input = (0, run_js_1.lineInput)(creations.map(([name, tree]) => `create ${(0, exports.refOf)(place, name)} ${tree}`));
    if (input)
        await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', '--stdin'], { cwd: shadow.cwd, input });
}
function removeLeftovers({ env }) {
    for (const name of (0, locate_js_1.namesIn)(env.GIT_DIR)) {
        const writer = /^(?:scratch|index|index\.json)\.(\d+)/.exec(name)?.[1];
        if (writer ? !(0, process_js_1.isAlive)({ pid: Number(writer) }) : name === 'index.lock')
            (0, files_js_1.removeFile)((0, node_path_1.join)(env.GIT_DIR, name));
    }
}
async function wholeAmong(shadow, trees) {
    const missing = await (0, objects_js_1.missingObjects)(shadow, trees);
    const found = trees.filter((tree) => !missing.has(tree));
    if (found.length === 0 || (await (0, objects_js_1.areWhole)(shadow, found)))
        return new Set(found);
    const whole = new Set();
    for (const tree of found)
        if (await (0, objects_js_1.areWhole)(shadow, [tree]))
            whole.add(tree);
    return whole;
}
