"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.inCopy = inCopy;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const policy_js_1 = require("../sandbox/policy.js");
const build_caches_js_1 = require("./build-caches.js");
const ignored_js_1 = require("./ignored.js");
const packages_js_1 = require("./packages.js");
const python_js_1 = require("./python.js");
const relocate_js_1 = require("./relocate.js");
const site_js_1 = require("./site.js");
const temporary_js_1 = require("./temporary.js");
async function inCopy(loop, content, work, { isSecret = false } = {}) {
    const temporary = new temporary_js_1.Temporary(loop.id);
    try {
        return await work(await makeCopy(loop, content, temporary));
    }
    finally {
        if (!isSecret)
            temporary.keepSpares();
        await temporary.remove();
    }
}
async function makeCopy(loop, { tree, head }, temporary) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const project = { from: shadow.cwd, to: (0, node_path_1.join)(temporary.folder, (0, node_path_1.basename)(shadow.cwd) || 'project') };
    const folder = (0, node_path_1.join)(project.to, (0, node_path_1.relative)(project.from, loop.folder));
    const ofLoop = (0, site_js_1.siteOf)(loop).env;
    const inherited = { ...process.env, ...ofLoop };
    const { files, ignored } = await filesOf(shadow, tree);
    const caches = (0, build_caches_js_1.buildCachesOfCopy)(loop, { project, files, env: inherited }, temporary);
    const python = await (0, python_js_1.environmentsOfCopy)({ project, files, env: inherited }, temporary.folder);
    const outside = [...python.moves, ...packagesAbove(project.from, temporary.folder)];
    const linked = linkedPackages([project.from, loop.folder], project);
    const linkTargets = linked.map(({ from, to }) => ({ from: (0, node_fs_1.realpathSync)(from), to }));
    const relocate = (0, relocate_js_1.relocator)([project, ...outside, ...linkTargets, ...caches.moves]);
    (0, node_fs_1.mkdirSync)(folder, { recursive: true });
    await (0, trees_js_1.checkOut)(shadow, tree, project.to);
    await (0, trees_js_1.linkRepository)(shadow, head, project.to);
    const { leftOut, packages } = (0, ignored_js_1.bringIgnored)(ignored, project, relocate);
    const installed = new Map([...packages, ...linked, ...outside].map((move) => [move.to, move]));
    for (const move of installed.values()) {
        if (!(await (0, packages_js_1.bringPackages)(move, relocate, temporary)))
            leftOut.push((0, node_path_1.relative)(project.from, move.from));
    }
    (0, relocate_js_1.relocatePlugAndPlay)([...files, ...ignored], project);
    const env = { ...ofLoop, ...(0, relocate_js_1.relocatedVariables)(inherited, relocate), ...caches.env, ...python.env };
    const environments = [...installed.values()].map(({ from }) => from);
    const policy = (0, policy_js_1.policyOfCopy)(loop, temporary.folder);
    return {
        folder,
        policy: policy && {
            ...policy,
            env: {
                ...Object.fromEntries(Object.entries(policy.env).map(([name, value]) => [name, relocate(value)])),
                ...python.env,
            },
        },
        relocate,
        leftOut,
        env: { ...env, ...(0, python_js_1.editablePaths)(environments, relocate, env.PYTHONPATH) },
    };
}
async function filesOf(shadow, tree) {
    const [files, ignored] = await Promise.all([(0, trees_js_1.pathsIn)(shadow, tree), (0, trees_js_1.outsideSnapshot)(shadow)]);
    const absolute = (path) => (0, node_path_1.resolve)(shadow.cwd, (0, run_js_1.readable)(path));
    return { files: files.map(absolute), ignored: ignored.map(absolute) };
}
function packagesAbove(top, holder) {
    for (let folder = (0, node_path_1.dirname)(top); folder !== (0, node_path_1.dirname)(folder); folder = (0, node_path_1.dirname)(folder)) {
        const from = (0, node_path_1.join)(folder, 'node_modules');
        if ((0, node_fs_1.existsSync)(from))
            return [{ from, to: (0, node_path_1.join)(holder, 'node_modules') }];
    }
    return [];
}
function linkedPackages(folders, project) {
    const candidates = folders.flatMap((folder) => ['node_modules', '.venv', 'venv'].map((name) => (0, node_path_1.join)(folder, name)));
    return candidates
        .filter((path) => (0, node_fs_1.existsSync)(path) && (0, node_fs_1.lstatSync)(path).isSymbolicLink() && (0, packages_js_1.holdsPackages)(path))
        .map((from) => ({ from, to: (0, node_path_1.join)(project.to, (0, node_path_1.relative)(project.from, from)) }));
}
