"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.buildCachesOfCopy = buildCachesOfCopy;
exports.buildCachesOfWorktree = buildCachesOfWorktree;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const relocate_js_1 = require("./relocate.js");
const OFF_IN_COPY = {
    TURBO_CACHE: 'local:,remote:',
    NX_SKIP_NX_CACHE: 'true',
    NX_DAEMON: 'false',
    npm_config_verify_deps_before_run: 'false',
    pnpm_config_verify_deps_before_run: 'false',
};
function buildCachesOfCopy(loop, { project, files, env }, temporary) {
    const crates = files.filter((file) => (0, node_path_1.basename)(file) === 'Cargo.toml').map(node_path_1.dirname);
    if (crates.length === 0)
        return { moves: [], env: OFF_IN_COPY };
    const targets = cargoTargets(loop, [loop.folder, ...crates], env);
    const [first] = targets;
    if (!first)
        return { moves: [], env: { ...OFF_IN_COPY, CARGO_BUILD_BUILD_DIR: '{workspace-root}/target' } };
    const shared = targets.filter((folder) => !(0, files_js_1.isWithin)(project.from, folder));
    const own = shared.length > 0 ? (0, node_path_1.join)(temporary.folder, '.cargo-target') : (0, relocate_js_1.relocator)([project])(first);
    if (shared.length > 0)
        temporary.borrow('cargo', own);
    const moves = shared.filter((folder) => !(0, files_js_1.isWithin)(folder, project.from)).map((from) => ({ from, to: own }));
    return { moves, env: { ...OFF_IN_COPY, ...cargoVariables(own) } };
}
function buildCachesOfWorktree(loop, top) {
    const folders = [...new Set([loop.folder, top])];
    const nearby = folders.flatMap((folder) => [folder, ...(0, locate_js_1.namesIn)(folder).map((name) => (0, node_path_1.join)(folder, name))]);
    const has = (name) => nearby.some((folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name)));
    const env = {};
    if (cargoTargets(loop, nearby, process.env).some((folder) => !(0, files_js_1.isWithin)(top, folder)) && has('Cargo.toml')) {
        Object.assign(env, cargoVariables((0, node_path_1.join)((0, files_js_1.ignoredFolder)((0, node_path_1.join)(top, 'target', 'ralph')), 'cargo')));
    }
    if (has('turbo.json') || has('turbo.jsonc'))
        env.TURBO_CACHE_DIR = (0, node_path_1.join)('.turbo', 'cache');
    if ((0, node_path_1.isAbsolute)(process.env.UV_PROJECT_ENVIRONMENT ?? ''))
        env.UV_PROJECT_ENVIRONMENT = '.venv';
    return env;
}
const cargoVariables = (folder) => ({ CARGO_TARGET_DIR: folder, CARGO_BUILD_BUILD_DIR: folder });
function cargoTargets({ folder, settings }, folders, env) {
    const commands = settings.verify.map(({ run }) => run).join('\n');
    const inCommands = valuesIn(commands, /(?:CARGO_TARGET_DIR=|--target-dir[= ])["']?(\/[^\s"';&|]+)/g);
    const inVariables = [env.CARGO_TARGET_DIR, env.CARGO_BUILD_TARGET_DIR, env.CARGO_BUILD_BUILD_DIR];
    const given = [...inCommands, ...inVariables].flatMap((path) => (path ? [(0, node_path_1.resolve)(folder, path)] : []));
    const above = folders.flatMap(locate_js_1.ancestors).map((each) => (0, node_path_1.join)(each, '.cargo'));
    const homes = [...new Set([...above, env.CARGO_HOME || (0, node_path_1.join)((0, node_os_1.homedir)(), '.cargo')])];
    const configured = homes.flatMap((home) => {
        const config = (0, locate_js_1.textOf)((0, node_path_1.join)(home, 'config')) || (0, locate_js_1.textOf)((0, node_path_1.join)(home, 'config.toml'));
        const paths = valuesIn(config, /^[^#\n]*\b(?:target|build)-dir["']?\s*=\s*["']([^"'\n]+)/gm);
        return paths.map((path) => (0, node_path_1.resolve)((0, node_path_1.dirname)(home), path));
    });
    return [...given, ...configured].filter((path) => !path.includes('{workspace-'));
}
const valuesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, value = '']) => value);
