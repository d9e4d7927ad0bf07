"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.proposeChecks = proposeChecks;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const USUAL = ['lint', 'typecheck', 'check', 'build', 'test'];
function proposeChecks(folder) {
    const read = (name) => (0, locate_js_1.textOf)((0, node_path_1.join)(folder, name));
    const has = (name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(folder, name));
    const manager = Object.entries({ 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' }).find(([lock]) => has(lock))?.[1] ?? 'npm';
    const python = has('uv.lock') ? 'uv run ' : has('poetry.lock') ? 'poetry run ' : '';
    const scripts = scriptsIn(read('package.json'));
    return [
        ...USUAL.filter((name) => scripts[name] && !`${scripts[name]}`.includes('no test specified')).map((name) => manager === 'npm' && name === 'test' ? 'npm test' : `${manager} run ${name}`),
        ...USUAL.filter((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(read('Makefile'))).map((name) => `make ${name}`),
        ...(read('pyproject.toml').includes('[tool.ruff') ? [`${python}ruff check .`] : []),
        ...(read('pyproject.toml').includes('[tool.mypy') ? [`${python}mypy .`] : []),
        ...(has('pyproject.toml') ? [`${python}pytest`] : []),
        ...(has('Cargo.toml') ? ['cargo test'] : []),
        ...(has('go.mod') ? ['go vet ./...', 'go test ./...'] : []),
    ];
}
function scriptsIn(manifest) {
    try {
        return JSON.parse(manifest.trim()).scripts ?? {};
    }
    catch {
        return {};
    }
}
