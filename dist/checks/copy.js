"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.inCopy = inCopy;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const process_js_1 = require("../base/process.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const editable_js_1 = require("./editable.js");
const ignored_js_1 = require("./ignored.js");
async function inCopy(place, { tree, head }, work) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const prefix = `ralph-copy-${place.id}-`;
    removeAbandoned(prefix);
    const holder = (0, node_fs_1.realpathSync)((0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), `${prefix}${process.pid}-`)));
    try {
        const top = (0, node_path_1.join)(holder, (0, node_path_1.basename)(shadow.cwd) || 'project');
        const folder = (0, node_path_1.join)(top, (0, node_path_1.relative)(shadow.cwd, place.folder));
        (0, node_fs_1.mkdirSync)(folder, { recursive: true });
        const [outside] = await Promise.all([(0, trees_js_1.outsideSnapshot)(shadow), (0, trees_js_1.checkOut)(shadow, tree, top)]);
        await (0, trees_js_1.linkRepository)(shadow, head, top);
        const { leftOut, linked } = (0, ignored_js_1.bringIgnored)(outside.map(run_js_1.readable), shadow.cwd, top);
        linkPackagesAbove(shadow.cwd, holder);
        const relocate = relocator(shadow.cwd, top);
        return await work({ folder, relocate, leftOut, env: environment(relocate, linked) });
    }
    finally {
        remove(holder);
    }
}
function environment(relocate, linked) {
    const { PYTHONPATH, NODE_PATH, CLAUDE_PROJECT_DIR } = process.env;
    const paths = Object.entries({ PYTHONPATH, NODE_PATH, CLAUDE_PROJECT_DIR });
    const moved = Object.fromEntries(paths.flatMap(([name, value]) => (value ? [[name, relocate(value)]] : [])));
    return {
        ...moved,
        ...(0, editable_js_1.editablePaths)(linked, relocate, moved.PYTHONPATH),
        UV_NO_SYNC: '1',
        npm_config_verify_deps_before_run: 'false',
        pnpm_config_verify_deps_before_run: 'false',
    };
}
function relocator(from, to) {
    const path = new RegExp(`(?<![\\w./-])${from.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
    return (text) => text.replace(path, () => to);
}
function linkPackagesAbove(top, holder) {
    for (let folder = (0, node_path_1.dirname)(top); folder !== (0, node_path_1.dirname)(folder); folder = (0, node_path_1.dirname)(folder)) {
        if (!(0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'node_modules')))
            continue;
        (0, node_fs_1.symlinkSync)((0, node_path_1.join)(folder, 'node_modules'), (0, node_path_1.join)(holder, 'node_modules'), 'junction');
        return;
    }
}
function removeAbandoned(prefix) {
    for (const name of (0, locate_js_1.namesIn)((0, node_os_1.tmpdir)()).filter((each) => each.startsWith(prefix))) {
        if (!(0, process_js_1.isAlive)({ pid: Number.parseInt(name.slice(prefix.length), 10) }))
            remove((0, node_path_1.join)((0, node_os_1.tmpdir)(), name));
    }
}
function remove(folder) {
    try {
        (0, node_fs_1.rmSync)(folder, { recursive: true, force: true, maxRetries: 2 });
    }
    catch {
    }
}
