"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.proposeChecks = proposeChecks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];
const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' };
const PYTHON_LOCK_FILES = { 'uv.lock': 'uv run ', 'poetry.lock': 'poetry run ' };
function proposeChecks(folder) {
    const checks = [...packageChecks(folder), ...makeChecks(folder), ...pythonChecks(folder)];
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'Cargo.toml')))
        checks.push('cargo test');
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'go.mod')))
        checks.push('go vet ./...', 'go test ./...');
    return checks;
}
function packageChecks(folder) {
    const manager = byLockFile(folder, LOCK_FILES) ?? 'npm';
    const scripts = scriptsIn((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')));
    const real = USUAL.filter((name) => scripts[name] && !`${scripts[name]}`.includes('no test specified'));
    return real.map((name) => (manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`));
}
function makeChecks(folder) {
    const makefile = (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'Makefile'));
    const targets = USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
    return targets.map((name) => `make ${name}`);
}
function pythonChecks(folder) {
    const file = (0, node_path_1.join)(folder, 'pyproject.toml');
    if (!(0, node_fs_1.existsSync)(file))
        return [];
    const project = (0, locate_js_1.textOf)(file);
    const checks = [];
    if (project.includes('[tool.ruff'))
        checks.push('ruff check .');
    if (project.includes('[tool.mypy'))
        checks.push('mypy .');
    const prefix = byLockFile(folder, PYTHON_LOCK_FILES) ?? '';
    return [...checks, 'pytest'].map((check) => prefix + check);
}
function byLockFile(folder, choices) {
    return Object.entries(choices).find(([file]) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, file)))?.[1];
}
function scriptsIn(manifest) {
    try {
        return JSON.parse(manifest.trim()).scripts ?? {};
    }
    catch {
        return {};
    }
}
