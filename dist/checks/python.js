"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.environmentsOfCopy = environmentsOfCopy;
exports.editablePaths = editablePaths;
exports.sitePackagesOf = sitePackagesOf;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const program_js_1 = require("../base/program.js");
async function environmentsOfCopy(source, holder) {
    const { VIRTUAL_ENV, UV_PROJECT_ENVIRONMENT: ofUv } = source.env;
    const isOutside = (folder = '') => (0, node_path_1.isAbsolute)(folder) && !(0, files_js_1.isWithin)(source.project.from, folder);
    const named = [VIRTUAL_ENV, ofUv].flatMap((folder) => (folder && isOutside(folder) ? [(0, node_path_1.resolve)(folder)] : []));
    const active = [...new Set(named)]
        .filter(isVirtual)
        .map((from, index) => ({ from, to: (0, node_path_1.join)(holder, `.python-${index}`) }));
    const poetry = await poetryEnvironments(source, (0, node_path_1.join)(holder, '.poetry'));
    const isShared = ofUv && isOutside(ofUv) && !isVirtual(ofUv);
    return {
        moves: [...active, ...poetry.moves.filter(({ from }) => !named.includes(from))],
        env: { ...poetry.env, ...(isShared && { UV_NO_SYNC: '1' }) },
    };
}
const isVirtual = (folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'pyvenv.cfg'));
async function poetryEnvironments({ project, files, env }, store) {
    const isPoetry = (folder) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'poetry.lock')) || (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'pyproject.toml')).includes('[tool.poetry');
    const folders = files.filter((file) => (0, node_path_1.basename)(file) === 'pyproject.toml').map(node_path_1.dirname);
    const moves = [];
    let choices = '';
    for (const folder of folders.filter(isPoetry)) {
        const asked = await (0, program_js_1.runProgram)('poetry', ['env', 'info', '--path'], { cwd: folder, env, timeout: 60_000 });
        const from = asked.stdout.toString().trim();
        if (!(0, node_path_1.isAbsolute)(from) || !isVirtual(from) || (0, files_js_1.isWithin)(project.from, from))
            continue;
        const copied = (0, node_path_1.join)(project.to, (0, node_path_1.relative)(project.from, folder));
        const renamed = (text) => text.replaceAll(poetryHash(folder), poetryHash(copied));
        moves.push({ from, to: (0, node_path_1.join)(store, renamed((0, node_path_1.basename)(from))) });
        choices = renamed(choices || (0, locate_js_1.textOf)((0, node_path_1.join)((0, node_path_1.dirname)(from), 'envs.toml')));
    }
    if (choices) {
        (0, node_fs_1.mkdirSync)(store, { recursive: true });
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(store, 'envs.toml'), choices);
    }
    return { moves, env: { POETRY_VIRTUALENVS_PATH: store } };
}
function poetryHash(folder) {
    const path = node_path_1.sep === '/' ? folder : folder.toLowerCase();
    return (0, node_crypto_1.createHash)('sha256').update(path).digest('base64url').slice(0, 8);
}
function editablePaths(folders, relocate, given = '') {
    const environments = [...folders, process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX];
    const installed = environments.flatMap((folder) => (folder ? sitePackagesOf(folder) : [])).flatMap(importRoots);
    const moved = installed.filter((path) => relocate(path) !== path).map(relocate);
    if (moved.length === 0)
        return {};
    return { PYTHONPATH: [given, ...new Set(moved)].filter(Boolean).join(node_path_1.delimiter) };
}
function sitePackagesOf(environment) {
    const versions = (0, locate_js_1.namesIn)((0, node_path_1.join)(environment, 'lib')).filter((name) => name.startsWith('py'));
    const folders = [...versions.map((version) => (0, node_path_1.join)('lib', version)), 'Lib'];
    return folders.map((folder) => (0, node_path_1.join)(environment, folder, 'site-packages'));
}
function importRoots(sitePackages) {
    return (0, locate_js_1.namesIn)(sitePackages).flatMap((name) => {
        if (name.endsWith('.pth'))
            return (0, locate_js_1.textOf)((0, node_path_1.join)(sitePackages, name)).match(/^(?!import\b|#).+/gm) ?? [];
        if (!/^__editable__.*finder\.py$/.test(name))
            return [];
        const mapping = /^MAPPING\b.*/m.exec((0, locate_js_1.textOf)((0, node_path_1.join)(sitePackages, name)))?.[0] ?? '';
        return [...mapping.matchAll(/': '([^']+)'/g)].map(([, path = '']) => (0, node_path_1.dirname)(path.replaceAll('\\\\', '\\')));
    });
}
