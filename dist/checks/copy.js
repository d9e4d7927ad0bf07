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
exports.inCopy = inCopy;
const fs = __importStar(require("node:fs"));
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const policy_js_1 = require("../sandbox/policy.js");
const build_caches_js_1 = require("./build-caches.js");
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
    const { leftOut, packages } = bringIgnored(ignored, project, relocate);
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
const MOST = { bytes: 300 * 2 ** 20, files: 20_000 };
const BUILD_OUTPUT = /^(?:target|build|dist|out)$/;
const NOT_NEEDED = /^(?:\.git|\.claude|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.vite.*|\.turbo|\.tox|\.nox)$/;
function bringIgnored(paths, project, relocate) {
    const brought = { packages: [], leftOut: [] };
    const inCopy = (file) => (0, node_path_1.join)(project.to, (0, node_path_1.relative)(project.from, file));
    const leadsOut = (path) => fs.existsSync(path) && !(0, files_js_1.isWithin)(project.from, fs.realpathSync(path));
    let room = { ...MOST };
    function gather(path, stat, found) {
        if (!stat || NOT_NEEDED.test((0, node_path_1.basename)(path)))
            return;
        if (!stat.isDirectory()) {
            if (statOf(inCopy(path)))
                return;
            found.push([path, stat]);
            room = { bytes: room.bytes - stat.size, files: room.files - 1 };
            if (room.bytes < 0 || room.files < 0)
                throw new RangeError('There is no room.');
        }
        else if ((0, packages_js_1.holdsPackages)(path) && !statOf(inCopy(path))) {
            brought.packages.push({ from: path, to: inCopy(path) });
        }
        else {
            found.push([path, stat]);
            for (const name of fs.readdirSync(path))
                gather((0, node_path_1.join)(path, name), statOf((0, node_path_1.join)(path, name)), found);
        }
    }
    function copy([path, stat]) {
        const to = inCopy(path);
        fs.mkdirSync(stat.isDirectory() ? to : (0, node_path_1.dirname)(to), { recursive: true });
        if (stat.isSymbolicLink())
            fs.symlinkSync((0, relocate_js_1.relocatedTarget)(path, relocate), to, 'junction');
        if (!stat.isFile())
            return;
        const text = (0, relocate_js_1.mayNamePaths)(path, stat.size) ? (0, relocate_js_1.relocatedText)(path, relocate) : undefined;
        if (text === undefined)
            fs.copyFileSync(path, to, fs.constants.COPYFILE_FICLONE);
        else
            fs.writeFileSync(to, text, { mode: stat.mode });
        fs.utimesSync(to, stat.atime, stat.mtime);
    }
    for (const path of paths.filter((each) => !(0, node_path_1.relative)(project.from, each).split(node_path_1.sep).includes('.claude'))) {
        const [roomBefore, found] = [room, []];
        try {
            gather(path, leadsOut(path) ? fs.statSync(path) : statOf(path), found);
            found.forEach(copy);
        }
        catch {
            brought.leftOut.push((0, node_path_1.relative)(project.from, path));
            room = roomBefore;
            const isLinkedData = leadsOut(path) && !BUILD_OUTPUT.test((0, node_path_1.basename)(path)) && !statOf(inCopy(path));
            if (isLinkedData)
                copy([path, fs.lstatSync(path)]);
        }
    }
    return brought;
}
const statOf = (path) => fs.lstatSync(path, { throwIfNoEntry: false });
