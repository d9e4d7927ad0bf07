"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nodeManagerOf = nodeManagerOf;
exports.pythonStarterOf = pythonStarterOf;
exports.installCommandOf = installCommandOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const PYTHON_STARTERS = {
    'uv.lock': 'uv run ',
    'poetry.lock': 'poetry run ',
    '.venv/bin/python': '.venv/bin/',
    'venv/bin/python': 'venv/bin/',
};
async function nodeManagerOf(folder) {
    return (await detectIn(folder))?.name ?? 'npm';
}
function pythonStarterOf(folder) {
    const isThere = (file) => (file.endsWith('.lock') ? [folder, (0, locate_js_1.treeOf)(folder)] : [folder]).some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, file)));
    return Object.entries(PYTHON_STARTERS).find(([file]) => isThere(file))?.[1] ?? '';
}
async function installCommandOf(folder) {
    const has = (name) => [folder, (0, locate_js_1.treeOf)(folder)].some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name)));
    const { LOCKS, resolveCommand } = await import('package-manager-detector');
    const detected = Object.keys(LOCKS).some((name) => /lock|shrinkwrap/.test(name) && has(name)) && (await detectIn(folder));
    const frozen = detected && resolveCommand(detected.agent, 'frozen', []);
    const commands = frozen ? [[frozen.command, ...frozen.args].join(' ')] : [];
    if (has('uv.lock'))
        commands.push('uv sync --frozen');
    else if (has('poetry.lock'))
        commands.push('poetry install');
    return commands.join(' && ');
}
async function detectIn(folder) {
    const { detect } = await import('package-manager-detector');
    return detect({ cwd: folder, stopDir: (dir) => !(0, files_js_1.isWithin)((0, locate_js_1.treeOf)(folder), dir) });
}
