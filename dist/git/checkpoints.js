"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.bundleOf = void 0;
exports.keepCheckpoint = keepCheckpoint;
exports.keptCheckpoints = keptCheckpoints;
exports.keepOnly = keepOnly;
exports.diskUseOf = diskUseOf;
exports.repairCheckpoints = repairCheckpoints;
exports.removeLeftovers = removeLeftovers;
exports.moveRefsIn = moveRefsIn;
exports.bundleCommits = bundleCommits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const objects_js_1 = require("./objects.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
function keepCheckpoint(place, name, tree) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const earlier = (0, locate_js_1.textOf)(fileOf(shadow, name));
    if (earlier === tree)
        return;
    if (earlier)
        write(shadow, `${name}-was-${earlier.slice(0, 8)}`, earlier);
    write(shadow, name, tree);
}
async function keptCheckpoints(place) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    await moveRefsIn(place);
    return new Map((0, locate_js_1.namesIn)(fileOf(shadow, '')).map((name) => [name, (0, locate_js_1.textOf)(fileOf(shadow, name))]));
}
async function keepOnly(place, trees, { keepsCommits }) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { GIT_DIR } = shadow.env;
    for (const [name, tree] of await keptCheckpoints(place))
        if (!trees.includes(tree))
            (0, files_js_1.removeFile)(fileOf(shadow, name));
    const pack = await (0, objects_js_1.packTrees)(shadow, await wholeAmong(shadow, trees));
    const remove = (...path) => (0, node_fs_1.rmSync)((0, node_path_1.join)(GIT_DIR, ...path), { recursive: true, force: true });
    removeLeftovers(shadow);
    for (const name of (0, locate_js_1.namesIn)(GIT_DIR)) {
        if (name.startsWith('index') || (name.endsWith('.bundle') && !keepsCommits))
            remove(name);
    }
    for (const name of (0, locate_js_1.namesIn)((0, node_path_1.join)(GIT_DIR, 'objects')))
        if (name.length === 2)
            remove('objects', name);
    for (const name of (0, locate_js_1.namesIn)((0, node_path_1.join)(GIT_DIR, 'objects/pack')))
        if (!name.includes(pack))
            remove('objects/pack', name);
}
async function diskUseOf(place) {
    const counts = await (0, run_js_1.git)(['count-objects', '-v'], (0, shadow_js_1.shadowOf)(place));
    return [...counts.matchAll(/^size(?:-pack)?: (\d+)/gm)].reduce((sum, [, size]) => sum + Number(size) * 1024, 0);
}
async function repairCheckpoints(place, latest) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    removeLeftovers(shadow);
    await moveRefsIn(place);
    if (!(await (0, objects_js_1.areWhole)(shadow, [latest])))
        (0, files_js_1.removeFile)(`${shadow.env.GIT_INDEX_FILE}.json`);
}
function removeLeftovers({ env }) {
    for (const name of (0, locate_js_1.namesIn)(env.GIT_DIR)) {
        const writer = /^(?:scratch|index|index\.json)\.(\d+)/.exec(name)?.[1];
        if (writer ? !(0, process_js_1.isAlive)({ pid: Number(writer) }) : name === 'index.lock')
            (0, files_js_1.removeFile)((0, node_path_1.join)(env.GIT_DIR, name));
    }
}
async function moveRefsIn(place) {
    const { dir, repository } = (0, private_folder_js_1.privateFolderOf)(place);
    if (!repository || !(0, node_fs_1.existsSync)((0, node_path_1.join)(dir, 'git')))
        return;
    const [cwd, prefix] = [repository.top, `refs/ralph/${place.id}/`];
    const listing = await (0, run_js_1.git)(['for-each-ref', '--format=%(refname:lstrip=3) %(objectname) %(objecttype)', prefix], {
        cwd,
    });
    if (!listing)
        return;
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const refs = listing.split('\n').map((line) => line.split(' '));
    const trees = refs.filter(([, , type]) => type === 'tree');
    await (0, objects_js_1.packTrees)(shadow, await wholeAmong(shadow, trees.map(([, tree]) => tree)));
    for (const [name, object, type] of refs) {
        if (type === 'commit')
            await bundleCommits(place, name, [prefix + name, '--not', '--branches']).catch(() => { });
        else if (name !== 'latest' && !(0, node_fs_1.existsSync)(fileOf(shadow, name)))
            write(shadow, name, object);
    }
    const input = (0, run_js_1.lineInput)(refs.map(([name]) => `delete ${prefix}${name}`));
    await (0, run_js_1.git)(['update-ref', '--stdin'], { cwd, input });
}
async function bundleCommits(place, name, range) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const scratch = (0, shadow_js_1.scratchFileOf)(shadow);
    await (0, run_js_1.git)(['bundle', 'create', scratch, ...range], { cwd: shadow.cwd });
    (0, node_fs_1.renameSync)(scratch, (0, exports.bundleOf)(place, name));
}
const bundleOf = (place, name) => (0, node_path_1.join)((0, shadow_js_1.shadowOf)(place).env.GIT_DIR, `${name}.bundle`);
exports.bundleOf = bundleOf;
async function wholeAmong(shadow, trees) {
    if (await (0, objects_js_1.areWhole)(shadow, trees))
        return trees;
    const whole = [];
    for (const tree of trees)
        if (await (0, objects_js_1.areWhole)(shadow, [tree]))
            whole.push(tree);
    return whole;
}
function write(shadow, name, tree) {
    (0, node_fs_1.mkdirSync)(fileOf(shadow, ''), { recursive: true });
    (0, files_js_1.writeAtomically)(fileOf(shadow, name), tree, (0, shadow_js_1.scratchFileOf)(shadow));
}
const fileOf = ({ env }, name) => (0, node_path_1.join)(env.GIT_DIR, 'checkpoints', String(name));
